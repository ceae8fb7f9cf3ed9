package io.ontostream.topology.runtime;

import io.ontostream.schemas.AvroSerde;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;

/**
 * A value in wire format that knows its type. Sources, stores and sinks carry these, so that a scan
 * of keys decodes nothing, large values are coded off the stream thread, and a value that does not
 * decode still has its bytes for the dead letter.
 */
public final class Encoded<V extends SpecificRecord> {
  private final AvroSerde<V> avro;
  private final byte[] bytes;

  Encoded(AvroSerde<V> avro, byte[] bytes) {
    this.avro = avro;
    this.bytes = bytes;
  }

  public static <V extends SpecificRecord> Encoded<V> of(AvroSerde<V> avro, V value) {
    return new Encoded<>(avro, avro.encode(value));
  }

  public static <V extends SpecificRecord> Serde<Encoded<V>> serde(AvroSerde<V> avro) {
    return Serdes.serdeFrom(
        (topic, value) -> value == null ? null : value.bytes,
        (topic, bytes) -> bytes == null ? null : new Encoded<>(avro, bytes));
  }

  /** A new copy at each call, which the caller may change. */
  public V decode() {
    return avro.decode(bytes);
  }

  public byte[] bytes() {
    return bytes;
  }
}
