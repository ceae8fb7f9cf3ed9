package io.ontostream.evaluation.restrictions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.output.Json;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.review.checks.restrictions.Verifier;
import io.ontostream.evaluation.Evaluation;
import io.ontostream.events.Correctness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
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
  void holdsItsFloorsOnRulesThatTrainingNeverSaw() throws IOException {
    JsonNode scores = onRules();

    assertThat(scores.at("/detection/all/precision").asDouble()).isGreaterThan(93);
    assertThat(scores.at("/detection/all/f1").asDouble()).isGreaterThan(92);
    assertThat(scores.at("/weighted/f1").asDouble()).isGreaterThan(91);
    assertThat(scores.at("/repairsPassing").asDouble()).isGreaterThan(86);
    assertThat(scores.at("/falsePasses").asInt()).isZero();
    assertThat(scores.at("/undecidedShare").asDouble()).isLessThan(15.5);
  }

  @Test
  void callsNoContraryCorrect() throws IOException {
    JsonNode scores = onRules("--contraries");

    assertThat(scores.at("/cases").asInt()).isGreaterThan(100);
    assertThat(scores.at("/falsePasses").asInt()).isZero();
  }

  @Test
  void callsNoContraryOfTheExampleCorrect() throws IOException {
    Verifier verifier = new Verifier(ProjectFiles.read(Path.of("examples/plant/plant.ttl")), false);

    assertThat(Files.readAllLines(Evaluation.corpus("intentions").resolve("plant-contraries.txt")))
        .hasSizeGreaterThan(50)
        .noneMatch(text -> verifier.verify(text).getVerdict() == Correctness.CORRECT);
  }

  private static JsonNode onRules(String... options) throws IOException {
    Path rules = Evaluation.corpus("intentions").resolve("development/rules.psv");
    Object[] words =
        Stream.concat(Stream.of("eval", "restrictions", rules, "--format=json"), Stream.of(options))
            .toArray();
    return Json.MAPPER.readTree(Evaluation.run(words).out());
  }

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
    assertThat(scores.at("/falsePassShare").asDouble()).isEqualTo(50);
  }
}
