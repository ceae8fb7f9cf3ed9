package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AskCommandTest {
  private static final String QUESTION = "What is the design pressure of the boiler?";

  @TempDir Path folder;

  @BeforeEach
  void writeOntologyAndManual() throws IOException {
    write("plant.ofn", "Prefix(:=<http://plant.example/o#>) Ontology(SubClassOf(:Boiler :Vessel))");
    write("manuals/boiler.txt", "The design pressure of the boiler is 16 bar.");
  }

  @Test
  void answersABatchUnderTheIdsThatItWasGiven() throws IOException {
    Path batch =
        write(
            "batch.jsonl",
            """
            {"id": 1, "question": "%s"}

            {"id": "b", "question": "who won the cup"}
            {"id": "c", "event": {"equipment": "boiler", "reading": "pressure 17 bar"}}
            """
                .formatted(QUESTION));

    List<JsonNode> lines = run("ask", "--batch", batch, "--format", "json").json();

    assertThat(lines)
        .extracting(line -> line.get("id") + " " + line.get("status").asText())
        .containsExactly("1 ANSWERED", "\"b\" DECLINED", "\"c\" ANSWERED");
    assertThat(lines.get(0).get("answer").asText()).isEqualTo("16 bar");
    assertThat(lines.get(0).at("/terms/0").asText()).isEqualTo("http://plant.example/o#Boiler");
    assertThat(lines.get(0).at("/sources/0/document").asText()).isEqualTo("boiler.txt");
  }

  @Test
  void readsAFileOnceUnlessItChangesOrItsCopyIsDamaged() throws IOException {
    run("ask", QUESTION);
    Map<Path, Object> stored = stored();
    assertThat(stored).hasSize(2);

    assertThat(run("ask", QUESTION).out()).startsWith("16 bar [plant: Boiler]");
    assertThat(stored()).isEqualTo(stored);

    for (Path file : stored.keySet()) {
      Files.writeString(file, "damaged");
    }
    assertThat(run("ask", QUESTION).out()).startsWith("16 bar");

    write("manuals/boiler.txt", "The design pressure of the boiler is 18 bar.");
    assertThat(run("ask", QUESTION).out()).startsWith("18 bar");

    write("plant.ofn", "Prefix(:=<http://plant.example/o#>) Ontology(SubClassOf(:Boiler :Heater))");
    assertThat(run("ask", "Is a boiler a heater?").out()).startsWith("yes");
  }

  @Test
  void reportsAnUnreadableManualAndAnswersFromTheOthers() throws IOException {
    write("manuals/broken.pdf", "404");

    Run run = run("ask", QUESTION);

    assertThat(run.err()).contains("broken.pdf", "not a PDF");
    assertThat(run.out()).startsWith("16 bar");
    assertThat(run.status()).isZero();
  }

  @Test
  void needsAQuestion() {
    Run run = run("ask");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("question");
  }

  /** A file that is written again gets another key. */
  private Map<Path, Object> stored() throws IOException {
    Map<Path, Object> keys = new HashMap<>();
    for (Path file : MoreFiles.listFiles(folder.resolve("cache"))) {
      keys.put(file, Files.readAttributes(file, BasicFileAttributes.class).fileKey());
    }
    return keys;
  }

  private Run run(Object... args) {
    Stream<Object> knowledge =
        Stream.of(
            "--ontology", folder.resolve("plant.ofn"),
            "--documents", folder.resolve("manuals"),
            "--cache", folder.resolve("cache"));
    return Run.of(Stream.concat(Stream.of(args), knowledge).toArray());
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
