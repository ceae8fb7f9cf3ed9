package io.ontostream.evaluation.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.output.Json;
import io.ontostream.evaluation.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalDefinitionsCommandTest {
  private static final String SOME =
      "SubClassOf(<urn:p#Pump> ObjectSomeValuesFrom(<urn:p#contains> <urn:p#Seal>))";
  private static final String ONLY = SOME.replace("Some", "All");
  private static final String DEFINITION = "Every pump contains at least one seal.";

  @TempDir Path folder;

  @Test
  void scoresFindingsAndFirstQuestionsAgainstTheLabels() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("vocabulary")).resolve("plant.ofn"),
        "Ontology(Declaration(Class(<urn:p#Pump>)) Declaration(Class(<urn:p#Seal>)) Declaration(ObjectProperty(<urn:p#contains>)))");
    Files.write(
        folder.resolve("cases.jsonl"),
        List.of(
            line(
                "MISUSED_OPERATOR",
                ONLY,
                "Does each pump contain a seal?",
                "Who wrote this opera?"),
            line("MISSING_AXIOM", ONLY, "What is the capital of Peru?"),
            line("ALIGNED", SOME),
            line("ALIGNED", ONLY)));

    JsonNode all = eval(folder);

    assertThat(all.get("located").asDouble()).isEqualTo(50);
    assertThat(all.get("quiet").asDouble()).isEqualTo(50);
    assertThat(all.at("/pitfall/precision").asDouble()).isEqualTo(50);
    assertThat(all.at("/pitfall/recall").asDouble()).isCloseTo(33.3, within(0.1));
    assertThat(all.at("/pitfall/f1").asDouble()).isCloseTo(40, within(0.1));
  }

  @Test
  @Tag("long")
  void theScorerGivesThePublishedQuestionsTheirKnownScore() throws IOException {
    Path data = Evaluation.sharedData("definitions");

    JsonNode pitfall = eval(data, "--published").get("pitfall");

    assertThat(pitfall.get("precision").asDouble()).isCloseTo(76.3, within(0.2));
    assertThat(pitfall.get("recall").asDouble()).isCloseTo(59.4, within(0.2));
    assertThat(pitfall.get("meanBestCosine").asDouble()).isCloseTo(0.793, within(0.001));
  }

  private JsonNode eval(Path data, String... options) throws IOException {
    Stream<Object> always =
        Stream.of(
            "eval", "definitions", data, "--format", "json", "--cache", folder.resolve("cache"));
    return Evaluation.run(Stream.concat(always, Arrays.stream(options)).toArray()).json().get(0);
  }

  private static String line(String type, String axiom, String... references) {
    return Json.line(
        new DefinitionCase(
            type,
            "plant",
            "urn:p#Pump",
            DEFINITION,
            List.of(axiom),
            type,
            SOME,
            List.of(references),
            List.of(references),
            null));
  }
}
