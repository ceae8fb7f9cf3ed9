package io.ontostream.topology.runtime;

import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** A record for a sink, known to fit in its topic. A null value deletes the key. */
public record Output<V extends SpecificRecord>(
    Topic<V> topic, int partition, String key, @Nullable Encoded<V> value) {
  public Output {
    Catalogue.requireFits(topic.name(), key, value == null ? null : value.bytes());
  }

  /** On the partition of its key's project. */
  public static <V extends SpecificRecord> Output<V> of(
      Catalogue catalogue, Topic<V> topic, String key, @Nullable V value) {
    return of(catalogue, topic, catalogue.partition(Catalogue.project(key)), key, value);
  }

  public static <V extends SpecificRecord> Output<V> of(
      Catalogue catalogue, Topic<V> topic, int partition, String key, @Nullable V value) {
    return new Output<>(
        topic, partition, key, value == null ? null : Encoded.of(catalogue.serde(topic), value));
  }

  /** The same for a plain producer. */
  public ProducerRecord<String, byte[]> record(Catalogue catalogue) {
    return new ProducerRecord<>(catalogue.name(topic), partition, key, bytes());
  }

  byte @Nullable [] bytes() {
    return value == null ? null : value.bytes();
  }
}
