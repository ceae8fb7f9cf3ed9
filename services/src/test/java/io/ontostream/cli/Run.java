package io.ontostream.cli;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.output.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** One run of the command line, in this process. */
public record Run(int status, String out, String err) {
  public static Run of(Object... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        Main.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    return new Run(status, out.toString(), err.toString());
  }

  /** Standard output as JSON Lines. */
  public List<JsonNode> json() {
    try {
      return Json.MAPPER
          .readerFor(JsonNode.class)
          .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .<JsonNode>readValues(out)
          .readAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
