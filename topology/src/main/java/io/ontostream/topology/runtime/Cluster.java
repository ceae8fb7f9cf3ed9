package io.ontostream.topology.runtime;

import com.google.common.collect.ImmutableMap;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.SchemaRegistry;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.TopicLayout;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * A Kafka cluster that has our topics.
 *
 * @param properties the user's client properties, which win over ours
 */
public record Cluster(Map<String, Object> properties, Catalogue catalogue) {

  // Nothing is compressed unless the user says so, since not every client has every codec.
  private static final Map<String, Object> CLIENT_DEFAULTS =
      Map.of(
          ProducerConfig.MAX_REQUEST_SIZE_CONFIG,
          TopicLayout.MAX_MESSAGE_BYTES,
          // Each hop would otherwise wait out these, at up to 100 ms.
          ProducerConfig.LINGER_MS_CONFIG,
          0,
          CommonClientConfigs.RETRY_BACKOFF_MS_CONFIG,
          5,
          CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG,
          false);

  static final ImmutableMap<String, Object> COMMITTED_FROM_THE_START =
      ImmutableMap.of(
          ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed",
          ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest",
          ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);

  /** Creates the missing topics and registers their schemas. */
  public static Cluster open(
      Map<String, Object> properties, TopicLayout layout, SchemaRegistry registry)
      throws InterruptedException {
    try (Admin admin = Admin.create(properties)) {
      return new Cluster(properties, new Catalogue(layout.create(admin), registry));
    } catch (ExecutionException e) {
      throw new KafkaException(
          "Could not create the topics on %s: %s"
              .formatted(
                  properties.get(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG), e.getCause()),
          e);
    }
  }

  public String bootstrapServers() {
    return String.valueOf(properties.get(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG));
  }

  /** A client's whole configuration: our defaults, then these settings, then the user's. */
  public Map<String, Object> config(Map<String, Object> settings) {
    Map<String, Object> config = new HashMap<>(CLIENT_DEFAULTS);
    config.putAll(settings);
    config.putAll(properties);
    return config;
  }

  public Admin admin() {
    return Admin.create(config(Map.of()));
  }

  public List<TopicPartition> partitions(Topic<?> topic) {
    return IntStream.range(0, catalogue.layout().partitions())
        .mapToObj(partition -> new TopicPartition(catalogue.name(topic), partition))
        .toList();
  }

  public KafkaProducer<String, byte[]> producer() {
    return producer(Map.of());
  }

  public KafkaProducer<String, byte[]> producer(Map<String, Object> settings) {
    Map<String, Object> all = new HashMap<>(settings);
    all.put(ProducerConfig.MAX_BLOCK_MS_CONFIG, 30_000);
    all.put(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, 60_000);
    return new KafkaProducer<>(config(all), new StringSerializer(), new ByteArraySerializer());
  }

  /** Reads a topic through, and returns the last of the wanted values that it holds now. */
  public <V extends SpecificRecord> List<V> latest(Topic<V> topic, Predicate<V> wanted, int limit) {
    Queue<V> values = new ArrayDeque<>();
    Consumer<ConsumerRecord<String, byte[]>> keep =
        record -> {
          V value = catalogue.serde(topic).decode(record.value());
          if (wanted.test(value)) {
            values.add(value);
          }
          if (values.size() > limit) {
            values.remove();
          }
        };
    try (var follower = new Follower(this, topic, Follower.From.BEGINNING, keep)) {
      follower.caughtUp().orTimeout(1, TimeUnit.MINUTES).join();
    }
    return List.copyOf(values);
  }

  /** A consumer in no group, which sees committed records only. */
  public KafkaConsumer<String, byte[]> consumer() {
    return consumer(Map.of());
  }

  public KafkaConsumer<String, byte[]> consumer(Map<String, Object> settings) {
    Map<String, Object> all = new HashMap<>(settings);
    all.putAll(COMMITTED_FROM_THE_START);
    return new KafkaConsumer<>(config(all), new StringDeserializer(), new ByteArrayDeserializer());
  }
}
