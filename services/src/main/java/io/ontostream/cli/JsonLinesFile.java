package io.ontostream.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Throwables;
import io.ontostream.cli.output.Json;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** A file with a JSON object on each line. Blank lines and unknown fields are skipped. */
public final class JsonLinesFile {
  record Line(int number, String text) {
    /** A missing node where the line is not JSON. */
    JsonNode json() {
      try {
        return Json.MAPPER.readTree(text);
      } catch (JsonProcessingException e) {
        return MissingNode.getInstance();
      }
    }
  }

  private JsonLinesFile() {}

  static List<Line> lines(Path file) {
    List<String> lines = TextFiles.read(file).lines().toList();
    return IntStream.range(0, lines.size())
        .mapToObj(index -> new Line(index + 1, lines.get(index)))
        .filter(line -> !line.text.isBlank())
        .toList();
  }

  /** Refuses the file at its first line that does not fit. A null counts as a field left out. */
  public static <T> List<T> read(Path file, Class<T> type) {
    List<T> values = new ArrayList<>();
    for (Line line : lines(file)) {
      if (!(line.json() instanceof ObjectNode object)) {
        throw invalid(file, line, "Each line must hold one whole JSON object, and nothing else.");
      }
      try {
        values.add(Json.MAPPER.treeToValue(object.removeNulls(), type));
      } catch (JsonProcessingException e) {
        throw invalid(file, line, complaint(e));
      }
    }
    return values;
  }

  /** Jackson's own words name our classes, which tell a user nothing. */
  private static String complaint(JsonProcessingException failure) {
    if (failure instanceof ValueInstantiationException) {
      return "This line cannot be used: " + Throwables.getRootCause(failure).getMessage() + ".";
    }
    String field =
        failure instanceof JsonMappingException misfit
            ? misfit.getPath().stream()
                .map(JsonMappingException.Reference::getFieldName)
                .filter(Objects::nonNull)
                .collect(joining("."))
            : "";
    return "The field \"" + field + "\" is missing or has the wrong form.";
  }

  private static UnusableInputException invalid(Path file, Line line, String message) {
    return new UnusableInputException(Code.SYNTAX_ERROR, message, file.toString(), line.number);
  }
}
