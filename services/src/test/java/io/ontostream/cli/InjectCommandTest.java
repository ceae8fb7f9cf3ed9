package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.injection.TrainingExample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InjectCommandTest {
  @TempDir Path folder;

  @Test
  void splitsTheSameWayForOneSeedAndAnotherWayForAnother() throws IOException {
    List<String> training = split(1, "train.jsonl");

    assertThat(split(1, "train.jsonl")).isEqualTo(training);
    assertThat(split(1, "test.jsonl")).isNotEmpty().doesNotContainAnyElementsOf(training);
    assertThat(split(2, "train.jsonl")).isNotEqualTo(training);
  }

  @Test
  void aTermOfTheOntologyLeftOutIsNeverTrainedOn() throws IOException {
    Path known = ontology("known.ofn", "SubClassOf(:Pump :Machine) SubClassOf(:Fan :Machine)");
    Path unseen = ontology("unseen.ofn", "SubClassOf(:Pump :Asset)");

    Run.of("inject", known, unseen, "--out", folder, "--leave-out", unseen);

    assertThat(terms("train.jsonl")).containsExactly("urn:plant:Fan");
    assertThat(terms("test.jsonl")).containsExactly("urn:plant:Pump");
  }

  @Test
  void aTermIsProtectedByItsDefinitionOrByAnAcceptedQuestion() throws IOException {
    Path plant =
        ontology(
            "plant.ofn",
            """
            SubClassOf(:Pump ObjectSomeValuesFrom(:contains :Seal))
            AnnotationAssertion(rdfs:comment :Pump "Every pump contains at least one seal.")
            SubClassOf(:Fan ObjectSomeValuesFrom(:contains :Blade))
            SubClassOf(:Boiler ObjectSomeValuesFrom(:contains :Burner))
            """);
    Files.writeString(
        folder.resolve("ontostream-questions.txt"), "Does every fan contain a blade?");

    assertThat(Run.of("inject", plant, "--protection").out())
        .contains("Boiler: 0 of 1 caught, unprotected")
        .contains("2 of 3 planted faults caught (1 by the review, 1 by accepted questions)");
  }

  @Test
  void refusesAKindThatCannotBePlanted() {
    Run run = Run.of("inject", Examples.PLANT, "--kinds", "SYNTAX_ERROR");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("cannot be planted");
  }

  private List<String> split(int seed, String file) throws IOException {
    Run.of("inject", Examples.PLANT, "--out", folder, "--seed", seed, "--test-share", 0.3);
    return terms(file);
  }

  private List<String> terms(String file) {
    return JsonLinesFile.read(folder.resolve(file), TrainingExample.class).stream()
        .map(TrainingExample::term)
        .toList();
  }

  private Path ontology(String name, String axioms) throws IOException {
    return Files.writeString(
        folder.resolve(name), "Prefix(:=<urn:plant:>)\nOntology(\n" + axioms + "\n)");
  }
}
