package io.ontostream.gateway;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import io.javalin.config.RoutesConfig;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.events.Backlog;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.Grant;
import io.ontostream.gateway.http.Routes;
import io.ontostream.schemas.AvroSerde;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.topology.runtime.Service;
import io.ontostream.topology.upgrade.Upgrade;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.ListOffsetsResult;
import org.apache.kafka.clients.admin.ListShareGroupOffsetsSpec;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.GroupType;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;

/** How much work each processor and each lane of the worker queue has yet to do. */
final class LagRoutes implements Routes, Service {
  private static final long TIMEOUT_SECONDS = 5;

  /** Work does not flow without these, so each is listed even where it has never run. */
  private static final ImmutableList<String> NEEDED =
      ImmutableList.of("extractor", "reviewer", "questioner", "tally", "answerer");

  /**
   * One consumer group.
   *
   * @param state Kafka's for the group: Stable where it runs, Empty where nothing does
   * @param lag the records that it has yet to take, and the work that waits
   * @param waiting the work that it has taken into its stores and not finished
   */
  record Lag(String name, boolean queue, String state, long lag, long waiting) {}

  private final Admin admin;
  private final String prefix;
  private final Map<String, Backlog> backlogs = new ConcurrentHashMap<>();
  private final Follower reports;
  private final Supplier<List<Lag>> lags =
      Suppliers.memoizeWithExpiration(this::measure, Duration.ofSeconds(1));

  /**
   * Outlasts a time-out, so that with Kafka away a scrape waits for one and not for each gauge's.
   */
  private final Supplier<List<Lag>> forGauges =
      Suppliers.memoizeWithExpiration(this::knownLags, Duration.ofSeconds(2 * TIMEOUT_SECONDS));

  LagRoutes(Cluster cluster, MeterRegistry meters) {
    this.admin = cluster.admin();
    this.prefix = cluster.catalogue().layout().group("");
    AvroSerde<Backlog> serde = cluster.catalogue().serde(Topics.BACKLOG);
    this.reports =
        new Follower(
            cluster,
            Topics.BACKLOG,
            Follower.From.BEGINNING,
            task -> backlogs.put(task.key(), serde.decode(task.value())));
    for (String name : NEEDED) {
      Gauge.builder("ontostream.lag", () -> lagOf(name)).tag("processor", name).register(meters);
    }
    for (String name :
        List.of(
            "extractor", "reviewer", "questioner", "injector", "assistant", "tally", "answerer")) {
      Gauge.builder("ontostream.waiting", () -> waiting(name))
          .tag("processor", name)
          .register(meters);
    }
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(
        "/api/lag",
        http -> {
          Access.require(http, Grant.Scope.READ, Grant.ALL_PROJECTS);
          http.json(lags.get());
        });
  }

  private List<Lag> knownLags() {
    try {
      return lags.get();
    } catch (KafkaException e) {
      return List.of();
    }
  }

  private double lagOf(String name) {
    return forGauges.get().stream()
        .filter(lag -> lag.name().equals(name))
        .mapToDouble(Lag::lag)
        .findAny()
        .orElse(Double.NaN);
  }

  private List<Lag> measure() {
    Map<String, Lag> byName = new TreeMap<>();
    NEEDED.forEach(name -> byName.put(name, new Lag(name, false, "Empty", 0, 0)));
    result(admin.listGroups().all()).stream()
        .filter(group -> group.groupId().startsWith(prefix))
        .filter(group -> !group.groupId().equals(prefix + Upgrade.NAME))
        .map(this::measure)
        .forEach(lag -> byName.put(lag.name(), lag));
    return List.copyOf(byName.values());
  }

  private Lag measure(GroupListing group) {
    String id = group.groupId();
    boolean queue = group.type().orElse(GroupType.CLASSIC) == GroupType.SHARE;
    String name = id.substring(prefix.length());
    long waiting = waiting(name);
    return new Lag(
        name,
        queue,
        group.groupState().map(Object::toString).orElse("Unknown"),
        waiting + (queue ? queued(id) : behind(id)),
        waiting);
  }

  private long waiting(String processor) {
    return backlogs.values().stream()
        .filter(task -> task.getProcessor().equals(processor))
        .mapToLong(Backlog::getWaiting)
        .sum();
  }

  private long queued(String group) {
    var offsets = admin.listShareGroupOffsets(Map.of(group, new ListShareGroupOffsetsSpec()));
    return result(offsets.partitionsToOffsetInfo(group)).values().stream()
        .filter(Objects::nonNull)
        .mapToLong(partition -> partition.lag().orElse(0L))
        .sum();
  }

  private long behind(String group) {
    Map<TopicPartition, OffsetAndMetadata> committed =
        result(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata());
    ListOffsetsResult ends =
        admin.listOffsets(Maps.transformValues(committed, at -> OffsetSpec.latest()));
    // A topic's last offset is often a transaction's marker, which no one consumes.
    return committed.entrySet().stream()
        .mapToLong(
            at -> result(ends.partitionResult(at.getKey())).offset() - at.getValue().offset())
        .filter(lag -> lag > 1)
        .sum();
  }

  private static <T> T result(KafkaFuture<T> future) {
    try {
      return future
          .toCompletionStage()
          .toCompletableFuture()
          .orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
          .join();
    } catch (CompletionException e) {
      throw new KafkaException("Kafka did not tell the lag: " + Failures.describe(e), e);
    }
  }

  @Override
  public void close() {
    reports.close();
    admin.close(Duration.ZERO);
  }
}
