package io.ontostream.tests.models;

import static io.ontostream.tests.models.MockModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a model can and cannot do to {@code verify}. */
class IntentionTasksTest {
  private static final String ENGLISH = "Every pump has at least one seal as a part.";
  private static final String ONTOLOGY =
      Plant.with(Plant.FAULTY, "SubClassOf(:Valve ObjectSomeValuesFrom(:hasPart :Seal))");

  @AutoClose private final MockModel model = new MockModel();
  @TempDir Path folder;

  private Run verify(String intention, String modes) throws IOException {
    return model.run(
        "verify",
        Plant.save(folder, ONTOLOGY),
        "--intention",
        intention,
        "--format=json",
        "--model-mode",
        "all=off," + modes);
  }

  private static MockModel.Response finds(String mistakes) {
    return says("{'plan':'Compare.','execution':'Compared.','mistakes':[" + mistakes + "]}");
  }

  @Test
  void aSecondedReadingDecidesAnUnreadIntentionButFailsNoBuild() throws IOException {
    model.follows(
        call ->
            call.task().equals("read")
                ? Pumps.readsRule("some", "Seal", "")
                : finds("'WRONG_CONSTRAINT'"));

    Run run = verify(Pumps.GERMAN, "read=unsure,classify=unsure");

    assertThat(run.closingLine().get("verdict").asText()).isEqualTo("INCORRECT");
    assertThat(run.closingLine().get("model").asText()).isEqualTo("mock");
    assertThat(run.closingLine().get("repaired").asText()).contains("someValuesFrom");
    assertThat(run.status()).isEqualTo(3);
    JsonNode data = model.calls().get(1).data();
    assertThat(data.get("the question again")).isEqualTo(data.get("question"));
  }

  @Test
  void aReadingThatTheDirectQuestionContradictsDecidesNothing() throws IOException {
    model.follows(
        call -> call.task().equals("read") ? Pumps.readsRule("some", "Seal", "") : finds(""));

    JsonNode verdict = verify(Pumps.GERMAN, "read=unsure,classify=unsure").closingLine();

    assertThat(verdict.get("verdict").asText()).isEqualTo("UNDECIDED");
    assertThat(verdict.get("model").isNull()).isTrue();
  }

  @Test
  void anUnsureReadingGoesToTheModelWhoseReadingIsShown() throws IOException {
    model.follows(call -> Pumps.readsRule("number", "Seal", "<3"));

    JsonNode verdict = verify("A pump has under three gaskets.", "read=unsure").closingLine();

    assertThat(verdict.get("verdict").asText()).isEqualTo("INCORRECT");
    assertThat(verdict.at("/readings/0").asText()).contains("at most two seals");
  }

  @Test
  void aRuleWithAnInventedNameDecidesNothing() throws IOException {
    model.follows(call -> Pumps.readsRule("some", "Gasket", ""));

    JsonNode verdict = verify(Pumps.GERMAN, "read=unsure").closingLine();

    assertThat(verdict.get("verdict").asText()).isEqualTo("UNDECIDED");
    assertThat(verdict.toString()).doesNotContain("Gasket");
  }

  @Test
  void aTermThatTheModelFindsLackingIsNamed() throws IOException {
    model.follows(call -> says("{'lacking':'Dichtung','rules':[]}"));

    JsonNode verdict = verify(Pumps.GERMAN, "read=unsure").closingLine();

    assertThat(verdict.get("verdict").asText()).isEqualTo("UNDECIDED");
    assertThat(verdict.get("explanation").asText()).contains("no term for “Dichtung”");
  }

  @Test
  void whatTheVerifierDecidesGoesToNoModel() throws IOException {
    assertThat(verify(ENGLISH, "all=unsure").status()).isEqualTo(1);
    assertThat(model.calls()).isEmpty();
  }

  @Test
  void aMistakeThatNoAxiomCouldHaveIsDropped() throws IOException {
    model.follows(call -> finds("'RESTRICTION_IN_RANGE','WRONG_CLASS'"));

    JsonNode verdict = verify(ENGLISH, "classify=only").closingLine();

    assertThat(verdict.get("mistakes").toString()).isEqualTo("[\"WRONG_CLASS\"]");
    assertThat(verdict.get("explanation").asText()).contains("a model's opinion");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "The axiom allows only seals. It does not require one.| true",
        "The axiom allows only seals. It does not require a gasket.| false",
        "The axiom allows only seals. It does not require three.| false",
        "The axiom is wrong. It allows only seals. It does not require one.| false"
      })
  void anExplanationIsTwoSentencesOnTheGivenTerms(String text, boolean passes) throws IOException {
    model.follows(call -> says("{'explanation':'" + text + "'}"));

    assertThat(
            verify(ENGLISH, "explain=only").closingLine().get("explanation").asText().equals(text))
        .isEqualTo(passes);
  }

  @Test
  void aRepairMustLeaveOtherAxiomsAlone() throws IOException {
    model.follows(
        call ->
            says(
                "{'remove':[%s],'add':[{%s}]}"
                    .formatted(
                        call.data().get("complaints").isEmpty()
                            ? "'Valve SubClassOf hasPart some Seal'"
                            : "",
                        Pumps.SOME_SEAL)));

    JsonNode verdict = verify(ENGLISH, "repair=only").closingLine();

    assertThat(model.calls().get(1).user()).contains("This must stay");
    assertThat(verdict.at("/repair/remove")).isEmpty();
    assertThat(verdict.at("/repair/add/0").asText()).contains("ObjectSomeValuesFrom");
  }
}
