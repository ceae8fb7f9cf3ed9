package io.ontostream.tests.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ontostream.cli.Main;
import io.ontostream.cli.output.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One command line, run in this process. */
public record Run(int status, String out, String err) {
  public static Run of(Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Run(status, out.toString(), err.toString());
  }

  public List<JsonNode> lines() {
    try {
      return List.copyOf(Json.MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(out).readAll());
    } catch (IOException e) {
      throw new UncheckedIOException(out + err, e);
    }
  }

  /** The JSON lines without what only says where they came from, for comparing two commands. */
  public List<JsonNode> content() {
    return lines().stream()
        .<JsonNode>map(line -> ((ObjectNode) line).without(List.of("path", "revision")))
        .toList();
  }

  public JsonNode closingLine() {
    List<JsonNode> lines = lines();
    if (lines.isEmpty()) {
      throw new AssertionError("Nothing was printed: " + err);
    }
    return lines.get(lines.size() - 1);
  }

  /** The labels of the terms printed. */
  public List<String> labels() {
    return terms().map(line -> line.get("label").asText()).toList();
  }

  public JsonNode term(String label) {
    return terms().filter(line -> line.get("label").asText().equals(label)).findAny().orElseThrow();
  }

  private Stream<JsonNode> terms() {
    return lines().stream().filter(line -> line.has("term"));
  }
}
