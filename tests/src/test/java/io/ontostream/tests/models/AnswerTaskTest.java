package io.ontostream.tests.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.tests.harness.Plant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerTaskTest {
  private static final String WHEN = "How often is the pump's seal replaced?";

  @AutoClose private final MockModel model = new MockModel();
  @TempDir Path folder;

  private JsonNode ask(String question, String mode) throws IOException {
    return model
        .run(
            "ask",
            "--ontology",
            Plant.save(folder, Plant.SOUND),
            "--documents",
            Pumps.manuals(folder),
            question,
            "--format=json",
            "--model-mode=answer=" + mode)
        .closingLine();
  }

  @Test
  void aGroundedAnswerIsCitedAndNamesItsModel() throws IOException {
    model.follows(call -> Pumps.answers(call, "replaced every 500 hours", "every 500 hours"));

    JsonNode answer = ask(WHEN, "only");

    assertThat(answer.get("answer").asText()).isEqualTo("every 500 hours");
    assertThat(answer.get("origin").asText()).isEqualTo("MODEL");
    assertThat(answer.get("text").asText()).contains("Seal]", "the model mock");
    assertThat(answer.at("/sources/0/quote").asText()).contains("is replaced every 500 hours.");
    assertThat(model.calls().get(0).data().get("sections").toString())
        .contains("manual", "heading");
  }

  @ParameterizedTest
  @CsvSource({
    "How often is the seal replaced?, replaced every 900 hours, every 900 hours",
    "How often is the seal replaced?, replaced every 500 hours, every 50 hours",
    "How often is the seal replaced?, replaced every 500 hours, 00 hours",
    "How often is the seal replaced?, replaced every 500 hours, yes",
    "What is done with the valve?, be opened while the pump runs, opened while the pump runs",
    "May the valve be opened while the pump runs?, be opened while the pump runs, yes"
  })
  void anAnswerThatItsSourceDoesNotGiveIsWithheld(String question, String quote, String said)
      throws IOException {
    model.follows(call -> Pumps.answers(call, quote, said));

    assertThat(ask(question, "only").get("status").asText()).isEqualTo("DECLINED");
    assertThat(model.calls()).filteredOn(call -> call.task().equals("answer")).hasSize(1);
  }

  @Test
  void aModelMayHaveTheManualsSearchedInOtherWords() throws IOException {
    Files.writeString(
        Pumps.manuals(folder).resolve("trials.md"),
        IntStream.range(0, 150)
            .mapToObj("The gizmo was tweaked on the fly in trial %d.\n\n"::formatted)
            .collect(Collectors.joining("", "Paint is blue.\n\nSheds are dry.\n\n", "")));
    model.follows(
        call ->
            call.user().contains("must not be opened")
                ? Pumps.answers(call, "must not be opened", "")
                : MockModel.says(
                    "{'passages':[],'answer':'','search':'open valve while pump runs'}"));

    JsonNode answer = ask("Can the gizmo be tweaked on the fly?", "only");

    assertThat(answer.get("answer").asText()).contains("must not be opened");
    assertThat(model.calls()).hasSize(2);
  }

  @Test
  void aModelMayVetoAnAnswerThatLacksAWord() throws IOException {
    String question = "How often is the pump's seal replaced in winter?";
    assertThat(ask(question, "off").get("unread")).isNotEmpty();
    model.follows(call -> MockModel.says("{'passages':[],'answer':'','search':''}"));

    JsonNode answer = ask(question, "unsure");

    assertThat(answer.get("status").asText()).isEqualTo("DECLINED");
    assertThat(answer.get("text").asText()).contains("none answers this");
  }

  @Test
  void whatWeCanAnswerOrProveGoesToNoModel() throws IOException {
    assertThat(ask(WHEN, "unsure").get("origin").asText()).isEqualTo("MANUALS");
    assertThat(ask("What is a pump?", "only").get("origin").asText()).isEqualTo("ONTOLOGY");
    assertThat(model.calls()).isEmpty();
  }
}
