package io.ontostream.gateway.live;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.Grant;
import io.ontostream.gateway.access.Grant.Scope;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.AvroSerde;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The verdicts and reviews topics over HTTP. An event's id is the subscriber's place in every
 * partition, so it can resume from any gateway and miss nothing that the topics still hold.
 */
public record SubscriptionRoutes(Cluster cluster, Projects projects) implements Routes {
  private static final Logger LOG = LoggerFactory.getLogger(SubscriptionRoutes.class);
  private static final ImmutableMap<String, Topic<?>> EVENTS =
      ImmutableMap.of("verdict", Topics.VERDICTS, "review", Topics.REVIEWS);

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/api/events", this::subscribe);
  }

  private void subscribe(Context http) {
    String project = http.queryParam("project");
    Access.require(
        http, Scope.READ, project == null ? Grant.ALL_PROJECTS : NamingRules.project(project));
    Map<TopicPartition, String> sources = sources(http, project);
    projects.requireReady();
    try (Consumer<String, byte[]> consumer = cluster.consumer()) {
      consumer.assign(sources.keySet());
      Map<TopicPartition, Long> places = start(http, consumer, List.copyOf(sources.keySet()));
      places.forEach(consumer::seek);
      try (var stream = new EventStream(http)) {
        while (true) {
          stream.id(Joiner.on('.').join(places.values()));
          stream.flush();
          for (ConsumerRecord<String, byte[]> record : consumer.poll(EventStream.HEARTBEAT)) {
            var partition = new TopicPartition(record.topic(), record.partition());
            places.put(partition, record.offset() + 1);
            String owner = Catalogue.project(record.key());
            if ((project == null || project.equals(owner))
                && record.timestamp() >= projects.beginning(owner)) {
              String event = requireNonNull(sources.get(partition));
              stream.id(Joiner.on('.').join(places.values()));
              stream.event(event, serde(event).decode(record.value()));
            }
          }
        }
      }
    } catch (IOException | InterruptException gone) {
      LOG.debug("A subscriber left", gone);
    }
  }

  private AvroSerde<?> serde(String event) {
    return cluster.catalogue().serde(requireNonNull(EVENTS.get(event)));
  }

  /** The partitions to read, in the order that ids list them, with the event that each gives. */
  private Map<TopicPartition, String> sources(Context http, @Nullable String project) {
    String only = http.queryParam("only");
    if (only != null && !EVENTS.containsKey(only)) {
      throw new IllegalArgumentException("\"only\" takes verdict or review.");
    }
    Catalogue catalogue = cluster.catalogue();
    Map<TopicPartition, String> sources = new LinkedHashMap<>();
    Maps.filterKeys(EVENTS, event -> only == null || only.equals(event))
        .forEach(
            (event, topic) ->
                IntStream.range(0, catalogue.layout().partitions())
                    .filter(number -> project == null || number == catalogue.partition(project))
                    .forEach(
                        number ->
                            sources.put(new TopicPartition(catalogue.name(topic), number), event)));
    return sources;
  }

  private static Map<TopicPartition, Long> start(
      Context http, Consumer<String, byte[]> consumer, List<TopicPartition> partitions) {
    String last = http.header("Last-Event-ID");
    List<Long> offsets;
    if (last != null) {
      if (!last.matches("\\d{1,18}(\\.\\d{1,18}){" + (partitions.size() - 1) + "}")) {
        throw new IllegalArgumentException("Last-Event-ID is not an id of this same subscription.");
      }
      offsets = Splitter.on('.').splitToStream(last).map(Long::valueOf).toList();
    } else {
      Map<TopicPartition, Long> edge =
          "beginning".equals(http.queryParam("from"))
              ? consumer.beginningOffsets(partitions)
              : consumer.endOffsets(partitions);
      offsets = partitions.stream().map(edge::get).toList();
    }
    Map<TopicPartition, Long> places = new LinkedHashMap<>();
    for (int index = 0; index < partitions.size(); index++) {
      places.put(partitions.get(index), offsets.get(index));
    }
    return places;
  }
}
