package io.ontostream.cli.output;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.ontostream.core.ontology.TextFiles;
import io.ontostream.core.ontology.UnusableInputException;
import io.ontostream.core.review.Code;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

  /** Reads a JSON Lines file. Blank lines and unknown fields are skipped. */
  public static <T> List<T> readLines(Path file, Class<T> type) {
    List<String> lines = TextFiles.read(file).lines().toList();
    List<T> values = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).isBlank()) {
        continue;
      }
      String fault = "found null";
      T value = null;
      try {
        value = MAPPER.readValue(lines.get(index), type);
      } catch (JsonProcessingException e) {
        fault = e.getOriginalMessage();
      }
      if (value == null) {
        throw new UnusableInputException(
            Code.SYNTAX_ERROR,
            "Each line must hold one JSON object: " + fault,
            file.toString(),
            index + 1);
      }
      values.add(value);
    }
    return values;
  }

  @JsonIgnoreProperties({"schema", "specificData"})
  private interface AvroInternals {}
}
