package io.ontostream.tests.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import io.ontostream.cli.output.Json;
import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A model's own review of the terms that a commit edits. */
class ModelReviewTest {
  static final String SOUND =
      """
      @prefix : <http://plant.example/o#> .
      @prefix owl: <http://www.w3.org/2002/07/owl#> .
      @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
      @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
      :burns a owl:ObjectProperty .
      :Fuel a owl:Class ; owl:disjointWith :Furnace .
      :Coke a owl:Class ; rdfs:subClassOf :Fuel .
      :Methane a owl:Class ; rdfs:subClassOf :Fuel .
      :Furnace a owl:Class ; skos:definition "An enclosure for heating things." .
      :Cupola a owl:Class ; rdfs:label "cupola" ; rdfs:subClassOf :Furnace ,
          [ a owl:Restriction ; owl:onProperty :burns ; owl:someValuesFrom :Coke ] .
      :Blast a owl:Class ; rdfs:label "blast furnace" ; skos:definition "It smelts ore in a tall stack." ;
          rdfs:subClassOf :Furnace , [ a owl:Restriction ; owl:onProperty :burns ; owl:someValuesFrom :Coke ] .
      """;
  static final String FAULTY = SOUND.replaceFirst("(?s)(.*):Coke ]", "$1:Methane ]");
  private static final String AXIOM = "'blast furnace' SubClassOf burns some Methane";
  private static final String MENDED = "'blast furnace' SubClassOf 'burns' some 'Coke'";

  @AutoClose private final MockModel model = new MockModel();
  @TempDir Path folder;

  static MockModel.Response findsTheWrongFuel() {
    return finds(AXIOM, "replace", MENDED);
  }

  private static MockModel.Response finds(String quote, String repair, String replacement) {
    var finding =
        Map.of(
            "quote",
            quote,
            "reason",
            "Its fuel is coke.",
            "kind",
            "wrong_term",
            "confidence",
            "high",
            "repair",
            repair,
            "replacement",
            replacement);
    return new MockModel.Response(
        200, Json.line(Map.of("findings", List.of(finding), "withdraw", List.of())));
  }

  private Run check(String before, String now, String... options) throws IOException {
    Object[] command = {
      "check",
      Files.writeString(folder.resolve("now.ttl"), now),
      "--since",
      Files.writeString(Files.createTempDirectory(folder, "was").resolve("was.ttl"), before),
      "--model-mode=all=off,review=unsure"
    };
    return model.run(ObjectArrays.concat(command, options, Object.class));
  }

  private JsonNode opinion() throws IOException {
    return Pumps.byModel(check(SOUND, FAULTY, "--format=json").term("blast furnace")).get(0);
  }

  @Test
  void theModelSeesTheEditedTermAloneAsACuratorWould() throws IOException {
    check(SOUND, FAULTY);

    assertThat(model.calls()).hasSize(1);
    JsonNode data = model.calls().get(0).data();
    assertThat(data.at("/term/axioms").toString()).contains(AXIOM);
    assertThat(data.at("/parents/0/definition").asText()).startsWith("An enclosure");
    assertThat(data.at("/siblings/0/axioms").toString())
        .contains("cupola SubClassOf burns some Coke");
    assertThat(data.get("changes").toString()).contains("which was", "coke");
    assertThat(data.get("names for a repair").toString()).contains("Coke");
  }

  @Test
  void aTermWhoseContextAloneChangedIsNotAskedAbout() throws IOException {
    check(SOUND, SOUND + ":Coke rdfs:label \"hard coke\" .");

    assertThat(model.calls()).hasSize(1);
    assertThat(model.calls().get(0).data().at("/term/label").asText()).isEqualTo("hard coke");
  }

  @Test
  void anOpinionHasALineAndARepairInRealTerms() throws IOException {
    model.follows(call -> findsTheWrongFuel());

    JsonNode finding = opinion();

    assertThat(finding.get("check").asText()).isEqualTo("model_review");
    assertThat(finding.get("severity").asText()).isEqualTo("warning");
    assertThat(finding.get("line").asInt()).isEqualTo(13);
    assertThat(finding.at("/repair/remove/0").asText()).contains("#Methane");
    assertThat(finding.at("/repair/add/0").asText()).contains("#Blast", "#Coke");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "markdown"})
  void anOpinionIsShownAsTheModelsAndFailsNothing(String format) throws IOException {
    model.follows(call -> findsTheWrongFuel());
    Files.writeString(folder.resolve("ontostream.yaml"), "severities: {WRONG_TERM: error}");

    Run run = check(SOUND, FAULTY, "--format=" + format, "--fail-on=warning");

    assertThat(run.out().replaceAll("\\s+", " ").replaceAll("#### Edits.*", ""))
        .contains("opinion of the model mock", "Its fuel is coke.", "burns some Coke");
    assertThat(run.status()).isZero();
  }

  @Test
  void anOpinionCanBeSuppressed() throws IOException {
    model.follows(call -> findsTheWrongFuel());
    Files.writeString(
        folder.resolve("ontostream.yaml"),
        "suppress: [{code: model_review, term: 'http://plant.example/o#Blast', reason: gas-fired}]");

    assertThat(Pumps.byModel(check(SOUND, FAULTY, "--format=json").term("blast furnace")))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'blast furnace' SubClassOf burns some Unicorn",
        "'blast furnace' SubClassOf Coke",
        "cupola SubClassOf burns only Coke",
        "'blast furnace' SubClassOf burns some Coke and worse",
        "((("
      })
  void aFindingOutlivesARepairThatFails(String replacement) throws IOException {
    model.follows(call -> finds(AXIOM, "replace", replacement));

    assertThat(opinion().get("repair").isNull()).isTrue();
  }

  @Test
  void aRepairMayBeToTheText() throws IOException {
    model.follows(call -> finds("smelts ore", "replace", "smelts iron ore"));

    assertThat(check(SOUND, FAULTY).out()).contains("- “smelts ore”", "+ “smelts iron ore”");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'blast furnace' SubClassOf burns some Coke",
        "melts scrap",
        "burns some Meth",
        ""
      })
  void aFindingOnWhatIsNotThereIsDropped(String quote) throws IOException {
    model.follows(call -> finds(quote, "none", ""));

    Run run = check(SOUND, FAULTY, "--format=json");

    assertThat(Pumps.byModel(run.term("blast furnace"))).isEmpty();
    assertThat(run.err()).contains("1 invented");
  }

  @Test
  void theModelMayWithdrawAWarningThatRestsOnAReading() throws IOException {
    String misread =
        FAULTY.replace("It smelts ore in a tall stack.", "A furnace that burns only methane.");
    model.follows(
        call ->
            MockModel.says(
                "{'findings':[],'withdraw':[{'number':1,'quote':'only methane','reason':'It is loosely meant.'}]}"));

    Run run = check(SOUND, misread, "--format=json");

    JsonNode finding = Pumps.byModel(run.term("blast furnace")).get(0);
    assertThat(finding.get("severity").asText()).isEqualTo("note");
    assertThat(finding.get("withdrawn").asText()).isEqualTo("It is loosely meant.");
  }

  @Test
  void aWholeOntologyIsReviewedOnlyOnRequestAndWithACountFirst() throws IOException {
    Path file = Files.writeString(folder.resolve("all.ttl"), SOUND);
    model.follows(call -> MockModel.says("{'findings':[],'withdraw':[]}"));
    String onlyReview = "--model-mode=all=off,review=unsure";

    assertThat(model.run("check", file, onlyReview).err()).contains("--review-all for all 7");
    assertThat(model.calls()).isEmpty();

    Run run = model.run("check", file, onlyReview, "--review-all", "--model-budget=2");
    assertThat(run.err()).contains("takes 7 calls", "7 accepted");
  }
}
