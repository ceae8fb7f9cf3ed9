package io.ontostream.topology.runtime;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.TopicLayout;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.InterruptException;

/** Asks a cluster about its topics and groups, and waits for each reply. */
public final class ClusterAdmin implements AutoCloseable {
  public static final Duration FOR_EVER = ChronoUnit.CENTURIES.getDuration();

  private final Admin admin;
  private final Catalogue catalogue;

  public ClusterAdmin(Cluster cluster) {
    this.admin = cluster.admin();
    this.catalogue = cluster.catalogue();
  }

  /** Some calls of Kafka's admin client. */
  public interface Errand<T> {
    T run(Admin admin) throws ExecutionException, InterruptedException;
  }

  /** {@code what} follows "Could not" in the message of a failure. */
  public <T> T administer(String what, Errand<T> errand) {
    try {
      return errand.run(admin);
    } catch (ExecutionException e) {
      throw new KafkaException("Could not %s: %s".formatted(what, Failures.describe(e)), e);
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }

  /** Creates those of the topics that are missing. */
  public void create(List<Topic<?>> topics) {
    administer("create the stores' topics", client -> catalogue.layout().create(client, topics));
  }

  /** Differs between two topics of one name, such as on a cluster that was set up anew. */
  public String topicId(Topic<?> topic) {
    String name = catalogue.name(topic);
    return administer(
        "describe " + name, client -> TopicLayout.describe(client, name).topicId().toString());
  }

  /** One of a topic's settings that are in milliseconds. Kafka's -1, for ever, is a century. */
  public Duration duration(Topic<?> topic, String setting) {
    long millis = Long.parseLong(setting(topic, setting).value());
    return millis < 0 ? FOR_EVER : Comparators.min(Duration.ofMillis(millis), FOR_EVER);
  }

  /** Whether the topic has a value of its own for the setting. */
  public boolean isSet(Topic<?> topic, String setting) {
    return setting(topic, setting).source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG;
  }

  private ConfigEntry setting(Topic<?> topic, String name) {
    ConfigResource resource = resource(topic);
    Map<ConfigResource, Config> configs =
        administer(
            "read the settings of " + resource.name(),
            client -> client.describeConfigs(List.of(resource)).all().get());
    return requireNonNull(configs.get(resource)).get(name);
  }

  public ConfigResource resource(Topic<?> topic) {
    return new ConfigResource(ConfigResource.Type.TOPIC, catalogue.name(topic));
  }

  public static List<AlterConfigOp> setting(Map<String, String> settings) {
    return settings.entrySet().stream()
        .map(setting -> new ConfigEntry(setting.getKey(), setting.getValue()))
        .map(entry -> new AlterConfigOp(entry, AlterConfigOp.OpType.SET))
        .toList();
  }

  public Map<TopicPartition, Long> offsets(
      Collection<TopicPartition> partitions, OffsetSpec which) {
    return administer(
        "list offsets",
        client ->
            Maps.transformValues(
                client.listOffsets(Maps.toMap(partitions, any -> which)).all().get(),
                found -> found.offset()));
  }

  /** How far an application has read. */
  public Map<TopicPartition, Long> committed(String application) {
    String group = catalogue.layout().group(application);
    return administer(
        "read the offsets of " + group,
        client ->
            Maps.transformValues(
                client.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get(),
                OffsetAndMetadata::offset));
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
  }
}
