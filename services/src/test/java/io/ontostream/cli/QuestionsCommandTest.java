package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionsCommandTest {
  private static final String PLANT =
      """
      Prefix(:=<http://plant.example/o#>)
      Ontology(
        SubClassOf(:Boiler :Vessel)
        SubClassOf(:Pump :Machine)
      )
      """;

  @TempDir Path folder;

  @Test
  void acceptedQuestionsFailTheCommitThatBreaksThem() throws IOException {
    Path ontology = Files.writeString(folder.resolve("plant.ofn"), PLANT);
    Files.writeString(folder.resolve("ontostream-questions.txt"), "Is every boiler a vessel?");

    assertThat(Run.of("questions", ontology, "--accept").out()).contains("Added 1 ");
    assertThat(Run.of("questions", ontology, "--accept").out()).contains("Added 0 ");
    assertThat(Run.of("check", ontology).status()).isZero();

    Files.writeString(ontology, PLANT.replace(":Pump :Machine", ":Machine :Pump"));
    Run broken = Run.of("check", ontology);

    assertThat(broken.status()).isEqualTo(1);
    assertThat(broken.out()).contains("ontostream-questions.txt:4", "BROKEN_QUESTION");
  }

  @Test
  void acceptsQuestionsIntoNoFileOutsideTheProject() throws IOException {
    Path project = Files.createDirectories(folder.resolve("project/.git")).getParent();
    Path ontology = Files.writeString(project.resolve("plant.ofn"), PLANT);
    Path outside = folder.resolve("profile");
    Files.createSymbolicLink(project.resolve("link.txt"), outside);
    Files.createSymbolicLink(project.resolve("up"), folder);

    for (String name :
        List.of("../profile", outside.toString(), "link.txt", "up/profile", ".git/hook")) {
      Files.writeString(project.resolve("ontostream.yaml"), "questions: " + name);

      assertThat(Run.of("questions", ontology, "--accept").err())
          .as(name)
          .contains("outside the project");
      assertThat(Files.exists(project.resolve(name))).isFalse();
    }
  }

  @Test
  void reportsOnRequirementsAndAcceptsOpenQuestions() throws IOException {
    String plant = PLANT.replace("Ontology(", "Ontology(Declaration(Class(:Machine))");
    Path ontology = Files.writeString(folder.resolve("plant.ofn"), plant);
    Path pasted =
        Files.writeString(folder.resolve("wishes.txt"), "Is a pump a machine?\nWhich pumps leak?");

    assertThat(Run.of("questions", ontology, "--requirements", pasted).out())
        .contains("answers 1 of 2", "lacks: leak (1).");
    assertThat(Run.of("questions", ontology, "--open", "--accept").out()).contains("Added 1 ");
    assertThat(Run.of("questions", ontology, "--open", "--accept").out()).contains("Added 0 ");
    assertThat(Run.of("check", ontology).status()).isZero();

    Files.writeString(ontology, plant.replace(":Boiler :Vessel", ":Vessel :Machine"));

    assertThat(Run.of("check", ontology).out()).contains("Came: Vessel.");
  }

  @Test
  void asksAsManyQuestionsAsWanted() throws IOException {
    Path ontology = Files.writeString(folder.resolve("plant.ofn"), PLANT);

    Run run =
        Run.of(
            "questions",
            ontology,
            "--count",
            5,
            "--term",
            "http://plant.example/o#Pump",
            "--format",
            "json");

    assertThat(run.json())
        .singleElement()
        .satisfies(term -> assertThat(term.get("questions")).hasSize(5));
    assertThat(Run.of("questions", ontology, "--term", "urn:none").err())
        .contains("has no term urn:none");
  }

  @Test
  void theExamplePlantIsCleanAndItsFaultyCommitIsNot() {
    assertThat(Run.of("check", Examples.PLANT, "--fail-on", "warning").status()).isZero();

    Run faulty = Run.of("check", Examples.FAULTY_PLANT);

    assertThat(faulty.status()).isEqualTo(1);
    assertThat(faulty.out()).contains("MISUSED_OPERATOR", "UNSATISFIABLE", "BROKEN_QUESTION");
  }
}
