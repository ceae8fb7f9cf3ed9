package io.ontostream.cli.output;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import org.apache.avro.specific.SpecificRecordBase;

/** JSON for plain records and for Avro's generated ones. */
public final class Json {
  public static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addMixIn(SpecificRecordBase.class, AvroInternals.class)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private Json() {}

  /** The value on one line, with no line end. */
  public static String line(Object value) {
    try {
      // JSON itself escapes only some of the controls.
      return Terminal.safe(MAPPER.writeValueAsString(value));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  @JsonIgnoreProperties({"schema", "specificData"})
  private interface AvroInternals {}
}
