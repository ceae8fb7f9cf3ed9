package io.ontostream.schemas;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serializer;

/** Confluent's wire format: a zero byte, the schema's id in four bytes, then Avro binary. */
public final class AvroSerde<V extends SpecificRecord> implements Serde<V> {
  private static final int HEADER_BYTES = 5;

  private final SchemaRegistry registry;
  private final AvroBinary<V> own;
  private final int ownId;
  private final Map<Integer, AvroBinary<V>> readers = new ConcurrentHashMap<>();

  /** Registers the type's schema under the subject. */
  public AvroSerde(SchemaRegistry registry, String subject, Class<V> type) {
    this.registry = registry;
    this.own = AvroBinary.of(type);
    this.ownId = registry.register(subject, own.schema());
    readers.put(ownId, own);
  }

  public byte[] encode(V value) {
    byte[] body = own.write(value);
    return ByteBuffer.allocate(HEADER_BYTES + body.length)
        .put((byte) 0)
        .putInt(ownId)
        .put(body)
        .array();
  }

  /** Throws {@link SerializationException} where the bytes are at fault. */
  public V decode(byte[] bytes) {
    if (bytes.length < HEADER_BYTES || bytes[0] != 0) {
      throw new SerializationException(
          "The value is not Avro in Confluent's wire format: it lacks the zero byte and schema id.");
    }
    int id = ByteBuffer.wrap(bytes).getInt(1);
    AvroBinary<V> reader = readers.computeIfAbsent(id, this::reader);
    try {
      return reader.read(bytes, HEADER_BYTES);
    } catch (RuntimeException e) {
      throw new SerializationException(
          "The value, written with schema %d, is not a %s: %s"
              .formatted(id, own.schema().getName(), e),
          e);
    }
  }

  private AvroBinary<V> reader(int id) {
    Schema written =
        registry
            .schema(id)
            .orElseThrow(
                () -> new SerializationException("The registry knows no schema " + id + "."));
    return own.writtenWith(written);
  }

  @Override
  public Serializer<V> serializer() {
    return (topic, value) -> value == null ? null : encode(value);
  }

  @Override
  public Deserializer<V> deserializer() {
    return (topic, bytes) -> bytes == null ? null : decode(bytes);
  }
}
