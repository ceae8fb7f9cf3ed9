package io.ontostream.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.Main;
import io.ontostream.cli.output.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a command printed. Tests run from the repository's root. */
public record Evaluation(String out) {
  /** Runs the command in this process, and fails the test unless it succeeds. */
  public static Evaluation run(Object... args) {
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    var out = new StringWriter();
    var err = new StringWriter();
    assertThat(Main.run(new PrintWriter(out), new PrintWriter(err), words)).as("%s", err).isZero();
    return new Evaluation(out.toString());
  }

  /** One of our own corpora. */
  public static Path corpus(String name) {
    return Path.of("evaluation", "corpora", name);
  }

  /** A data set that is not part of the repository. The test is skipped where it is absent. */
  public static Path sharedData(String name) {
    Path data = Path.of("../shared/data", name);
    assumeTrue(Files.exists(data), () -> data + " is absent.");
    return data;
  }

  /** The rows of {@code --format json}. */
  public List<JsonNode> json() throws IOException {
    List<JsonNode> rows = new ArrayList<>();
    for (String line : out.lines().toList()) {
      rows.add(Json.MAPPER.readTree(line));
    }
    return rows;
  }
}
