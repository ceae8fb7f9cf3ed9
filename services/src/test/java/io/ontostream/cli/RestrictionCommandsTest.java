package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.output.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestrictionCommandsTest {
  private static final String INTENTION = "A pump has at least one seal.";
  private static final String PLANT =
      """
      @prefix : <http://plant.example/o#> .
      @prefix owl: <http://www.w3.org/2002/07/owl#> .
      @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
      :hasPart a owl:ObjectProperty .
      :Seal a owl:Class .  # Wears out.
      :Pump a owl:Class ;
        rdfs:comment "A pump has at least one seal." ;
        rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :hasPart ; owl:allValuesFrom :Seal ] .
      """;

  @TempDir Path folder;

  @Test
  void verifyGoesOnPastABadLine() throws IOException {
    String good = Json.line(Map.of("id", "a", "intention", INTENTION, "turtle", PLANT));
    Path cases = Files.writeString(folder.resolve("cases.jsonl"), "{oops\n\n" + good + "\r\n");

    Run run = Run.of("verify", "--batch", cases, "--format", "json");

    List<JsonNode> lines =
        Json.MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(run.out()).readAll();
    assertThat(run.status()).isEqualTo(2);
    assertThat(lines)
        .extracting(line -> line.get("verdict").asText())
        .containsExactly("UNDECIDED", "INCORRECT");
    assertThat(lines.get(1).get("repaired").asText())
        .contains("# Wears out.", "owl:someValuesFrom :Seal");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          No pump has a seal. | 1 | Read as: No pump has any seal
          Not every pump has a seal. | 1 | Read as: There can be a pump that does not have any seal
          No boiler has more than one safety valve. | 1 | Read as: Every boiler has at most one safety valve
          Every pump has at least one gearbox. | 3 | no term for “gearbox”
          Every pump has a seal. | 0 | Read as: Every pump has at least one seal
          """)
  void verifyShowsItsReadingAndPassesNoContrary(String intention, int status, String shown) {
    Path example = Examples.PLANT.resolve("plant.ttl");

    Run run = Run.of("verify", example, "--intention", intention);

    assertThat(run.out()).contains(shown);
    assertThat(run.status()).isEqualTo(status);
  }

  @Test
  void fixWritesOnlyOnRequestAndThenVerifyPasses() throws IOException {
    Path file = Files.writeString(folder.resolve("plant.ttl"), PLANT);
    assertThat(Run.of("verify", file, "--intention", INTENTION).status()).isEqualTo(1);

    assertThat(Run.of("fix", file).out()).containsPattern("(?m)^\\+.*someValuesFrom :Seal");
    assertThat(file).hasContent(PLANT);

    assertThat(Run.of("fix", file, "--apply", "--all").status()).isZero();
    assertThat(Files.readString(file))
        .startsWith(PLANT.substring(0, PLANT.indexOf("  rdfs:subClassOf")));
    assertThat(Run.of("verify", file, "--intention", INTENTION).status()).isZero();
  }

  @Test
  void fixDropsUnaskedNoRuleThatCouldStay() throws IOException {
    String plant = PLANT.replace("allValuesFrom", "someValuesFrom");
    Path file = Files.writeString(folder.resolve("plant.ttl"), plant);

    Run run = Run.of("fix", file, "--apply", "--intention", "A pump has only seals as parts.");

    assertThat(run.err()).contains("Select it with --all.");
    assertThat(file).hasContent(plant);

    Run.of("fix", file, "--apply", "--intention", "A pump has at most two seals.");

    assertThat(Files.readString(file)).contains("someValuesFrom :Seal", "maxQualifiedCardinality");
  }

  @Test
  void fixUndoesNoDefinitionUnasked() throws IOException {
    String plant =
        PLANT
            .replace("allValuesFrom", "someValuesFrom")
            .replace("rdfs:subClassOf", "owl:equivalentClass");
    Path file = Files.writeString(folder.resolve("plant.ttl"), plant);

    Run run = Run.of("fix", file, "--apply", "--intention", "Every pump must have a seal.");

    assertThat(run.err()).contains("Select it with --all.");
    assertThat(file).hasContent(plant);
  }

  @Test
  void refusesADeviceByItsName() {
    Run run = Run.of("verify", "/dev/null", "--intention", INTENTION);

    assertThat(run.err()).contains("/dev/null: This is a pipe or a device.");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void fixAppliesUnaskedOnlyWhatIsCertainAndListsTheRest() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("plant.ttl"), PLANT + ":Fan a owl:Class ; rdfs:subClassOf :Fan .\n");

    Run run = Run.of("fix", file, "--apply");

    assertThat(Files.readString(file)).startsWith(PLANT).doesNotContain("subClassOf :Fan");
    assertThat(run.err()).contains("Not applied", "+ Pump SubClassOf hasPart some Seal");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void onlyJsonAndAllShowAnUnmentionedAxiom() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("plant.ttl"),
            PLANT
                + ":Fan a owl:Class ; rdfs:comment \"Moves air.\" ; rdfs:subClassOf :Machine .\n");
    String note = "every fan is a machine, but the definition does not";

    for (String format : List.of("text", "sarif")) {
      assertThat(Run.of("check", file, "--format", format).out()).doesNotContain(note);
      assertThat(Run.of("check", file, "--format", format, "--all").out()).contains(note);
    }
    assertThat(Run.of("check", file, "--format", "json").out()).contains(note);
  }

  @Test
  void fixLeavesOutARepairThatBreaksAnotherClass() throws IOException {
    String canned =
        PLANT
            + ":Canned rdfs:subClassOf :Pump, [ a owl:Restriction ; owl:onProperty :hasPart ; owl:maxCardinality 0 ] .\n";
    Path file = Files.writeString(folder.resolve("plant.ttl"), canned);

    Run run = Run.of("fix", file, "--apply", "--all");

    assertThat(run.err()).contains("would make a class unsatisfiable");
    assertThat(run.status()).isEqualTo(1);
    assertThat(file).hasContent(canned);
  }
}
