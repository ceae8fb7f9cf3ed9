package io.ontostream.schemas;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.apache.avro.Schema;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.specific.SpecificRecord;

/** One event type to Avro's binary encoding and back, with no framing. Safe for many threads. */
public final class AvroBinary<V extends SpecificRecord> {
  private final Schema schema;
  private final Schema writerSchema;
  private final SpecificData model;
  private final SpecificDatumWriter<V> writer;
  private final SpecificDatumReader<V> reader;

  private AvroBinary(Schema schema, Schema writerSchema, SpecificData model) {
    this.schema = schema;
    this.writerSchema = writerSchema;
    this.model = model;
    // The generated encoders take half the time of a walk over the schema.
    var generated = new SpecificData();
    generated.setCustomCoders(true);
    this.writer = new SpecificDatumWriter<>(schema, generated);
    this.reader = new SpecificDatumReader<>(writerSchema, schema, model);
  }

  public static <V extends SpecificRecord> AvroBinary<V> of(Class<V> type) {
    SpecificData model = SpecificData.getForClass(type);
    Schema schema = model.getSchema(type);
    return new AvroBinary<>(schema, schema, model);
  }

  /** A codec that reads what was written with another version of the schema. */
  public AvroBinary<V> writtenWith(Schema other) {
    return other.equals(writerSchema) ? this : new AvroBinary<>(schema, other, model);
  }

  public Schema schema() {
    return schema;
  }

  public byte[] write(V value) {
    var bytes = new ByteArrayOutputStream(1024);
    BinaryEncoder encoder = EncoderFactory.get().binaryEncoder(bytes, null);
    try {
      writer.write(value, encoder);
      encoder.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public V read(byte[] bytes) {
    return read(bytes, 0);
  }

  public V read(byte[] bytes, int offset) {
    try {
      return reader.read(
          null, DecoderFactory.get().binaryDecoder(bytes, offset, bytes.length - offset, null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A copy of the content of an Avro `bytes` field. */
  public static byte[] array(ByteBuffer field) {
    byte[] bytes = new byte[field.remaining()];
    field.duplicate().get(bytes);
    return bytes;
  }
}
