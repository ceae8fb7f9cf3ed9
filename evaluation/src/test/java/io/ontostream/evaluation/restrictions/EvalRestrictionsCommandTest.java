package io.ontostream.evaluation.restrictions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.output.Json;
import io.ontostream.evaluation.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalRestrictionsCommandTest {
  private static final String INTENTION = "A pump has at least one seal.";
  private static final String PLANT =
      """
      @prefix owl: <http://www.w3.org/2002/07/owl#> .
      <urn:p#hasPart> a owl:ObjectProperty .
      <urn:p#Seal> a owl:Class .
      <urn:p#Pump> a owl:Class ; <http://www.w3.org/2000/01/rdf-schema#subClassOf>
        [ a owl:Restriction ; owl:onProperty <urn:p#hasPart> ; owl:allValuesFrom <urn:p#Seal> ] .
      """;

  @TempDir Path folder;

  @Test
  void countsAMissedFaultAgainstRecall() throws IOException {
    String right = PLANT.replace("allValuesFrom", "someValuesFrom");
    Function<String, String> labelledFaulty =
        turtle ->
            Json.line(
                new RestrictionCase(
                    "a",
                    "universal",
                    INTENTION,
                    turtle,
                    false,
                    List.of("TRIVIAL_UNIVERSAL"),
                    right,
                    List.of(),
                    List.of()));
    Path cases =
        Files.write(
            folder.resolve("cases.jsonl"),
            List.of(labelledFaulty.apply(PLANT), labelledFaulty.apply(right)));

    JsonNode scores =
        Json.MAPPER.readTree(
            Evaluation.run("eval", "restrictions", cases, "--format", "json").out());

    assertThat(scores.at("/detection/all/precision").asDouble()).isEqualTo(100);
    assertThat(scores.at("/detection/all/recall").asDouble()).isEqualTo(50);
    assertThat(scores.at("/repairsPassing").asDouble()).isEqualTo(50);
  }
}
