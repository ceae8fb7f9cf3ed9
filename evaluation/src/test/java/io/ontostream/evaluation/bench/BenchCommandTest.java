package io.ontostream.evaluation.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.evaluation.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
  @TempDir Path folder;

  @Test
  void timesAGraphWhoseQuestionsAreAllAnswered() {
    assertThat(Evaluation.run("bench", "--graph", 1000).out())
        .contains("140 of 140 answered", "terms made anew: 1");
  }

  @Test
  void timesBothSidesOnQuestionsThatAreEachAskedOnce() throws IOException {
    Path ontology =
        Files.writeString(
            folder.resolve("plant.ofn"), "Ontology(SubClassOf(<urn:p#Boiler> <urn:p#Vessel>))");
    Path manuals = Files.createDirectory(folder.resolve("manuals"));
    Files.writeString(
        manuals.resolve("boiler.txt"),
        "The boiler has a drum. The drum must be drained weekly. The boiler has a drum.");
    Path questions =
        Files.writeString(
            folder.resolve("questions.jsonl"),
            "{\"question\": \"What is the design pressure of the boiler?\"}\n".repeat(2));

    Evaluation times =
        Evaluation.run(
            "bench",
            ontology,
            "--stock",
            "--questions=" + questions,
            "--documents=" + manuals,
            "--cache=" + folder.resolve("cache"));

    assertThat(times.out())
        .contains(
            "1 given, and 1 made",
            "Ontostream, 3 passages",
            "Stock LangChain4j, 3 vectors",
            "Stock LangChain4j, 1 vectors",
            "times as fast");
  }
}
