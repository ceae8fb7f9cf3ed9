package io.ontostream.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/** The topics of one installation: their names, their serdes, and where each record belongs. */
public final class Catalogue {
  /** Leaves room in a batch for the key, and for a dead letter's account of the record. */
  public static final int MAX_VALUE_BYTES = TopicLayout.MAX_MESSAGE_BYTES - (256 << 10);

  private final TopicLayout layout;
  private final SchemaRegistry registry;
  private final Map<String, AvroSerde<?>> serdes = new ConcurrentHashMap<>();

  /** Registers every topic's schema, so that clients find them before the first record. */
  public Catalogue(TopicLayout layout, SchemaRegistry registry) {
    this.layout = layout;
    this.registry = registry;
    Topics.all().forEach(this::serde);
  }

  public TopicLayout layout() {
    return layout;
  }

  public String name(Topic<?> topic) {
    return layout.name(topic);
  }

  public <V extends SpecificRecord> AvroSerde<V> serde(Topic<V> topic) {
    return serde(name(topic) + "-value", topic.type());
  }

  /** For values that a processor stores, under a subject named for their type. */
  public <V extends SpecificRecord> AvroSerde<V> serde(Class<V> type) {
    return serde(layout.prefix() + type.getName(), type);
  }

  @SuppressWarnings("unchecked") // A subject has one type.
  private <V extends SpecificRecord> AvroSerde<V> serde(String subject, Class<V> type) {
    return (AvroSerde<V>)
        serdes.computeIfAbsent(subject, absent -> new AvroSerde<>(registry, subject, type));
  }

  /** The partition that a Java producer gives this key by default. */
  public int partition(String key) {
    return Utils.toPositive(Utils.murmur2(key.getBytes(UTF_8))) % layout.partitions();
  }

  /** A key is a project, or starts with one and a slash. */
  public static String project(String key) {
    int slash = key.indexOf('/');
    return slash < 0 ? key : key.substring(0, slash);
  }

  /** A record on the partition of its key's project; a null value deletes the key. */
  public <V extends SpecificRecord> ProducerRecord<String, byte[]> record(
      Topic<V> topic, String key, @Nullable V value) {
    return record(topic, partition(project(key)), key, value);
  }

  public <V extends SpecificRecord> ProducerRecord<String, byte[]> record(
      Topic<V> topic, int partition, String key, @Nullable V value) {
    byte[] bytes = value == null ? null : serde(topic).encode(value);
    requireFits(topic.name(), key, bytes);
    return new ProducerRecord<>(name(topic), partition, key, bytes);
  }

  /**
   * Throws {@link RecordTooLargeException} here, because Kafka's would fail a whole transaction.
   */
  public static void requireFits(String destination, String key, byte @Nullable [] value) {
    int size = Utils.utf8Length(key) + (value == null ? 0 : value.length);
    if (size > MAX_VALUE_BYTES) {
      throw new RecordTooLargeException(
          "The record for %s takes %,d bytes, and the limit is %,d."
              .formatted(destination, size, MAX_VALUE_BYTES));
    }
  }
}
