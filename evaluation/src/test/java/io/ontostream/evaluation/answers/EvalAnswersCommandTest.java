package io.ontostream.evaluation.answers;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.evaluation.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalAnswersCommandTest {
  @TempDir Path folder;

  @Test
  void comparesThreeSystems() throws IOException {
    Path ontology =
        Files.writeString(
            folder.resolve("plant.ofn"),
            "Prefix(:=<http://plant.example/o#>) Ontology(SubClassOf(:Boiler :Vessel))");
    Path manuals = Files.createDirectory(folder.resolve("manuals"));
    Files.writeString(
        manuals.resolve("boiler.txt"), "The design pressure of the boiler is 16 bar.");
    Path cases =
        Files.writeString(
            folder.resolve("cases.jsonl"),
            """
            {"id": "a", "kind": "document", "question": "What is the design pressure of the boiler?", "answers": ["16 bar"], "terms": ["http://plant.example/o#Boiler"]}
            {"id": "b", "kind": "unanswerable", "question": "who won the cup"}
            """);

    Evaluation figures =
        Evaluation.run(
            "eval",
            "answers",
            cases,
            "--format=json",
            "--ontology=" + ontology,
            "--documents=" + manuals,
            "--cache=" + folder.resolve("cache"));

    assertThat(figures.json())
        .filteredOn(figure -> figure.get("measure").asText().matches("DECLINED|CITATION_F1"))
        .extracting(figure -> figure.get("mean").asDouble())
        .containsExactly(0.0, 1.0, 1.0, 0.0, 0.0, 1.0);
  }
}
