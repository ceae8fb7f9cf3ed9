package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.output.Json;
import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionsTest {
  private static final String PRESSURE = "What is the maximum discharge pressure of the pump?";

  private final RunningSystem system = RunningSystem.shared();
  @TempDir Path folder;
  @TempDir Path manuals;

  @Test
  void answersFromTheManualsOfTheLatestCommit() throws IOException {
    publish("manuals", 8);
    assertThat(ask("manuals", PRESSURE).getAnswer()).contains("8 bar");

    publish("manuals", 9);
    Answer changed = ask("manuals", PRESSURE);
    assertThat(changed.getAnswer()).contains("9 bar");
    assertThat(changed.getRevision()).isEqualTo(2);
    assertThat(changed.getTerms()).contains("http://plant.example/o#Pump");
    assertThat(changed.getSources().get(0).getDocument()).isEqualTo("pump.md");

    Files.move(manuals.resolve("pump.md"), folder.resolve("pump.md"));
    Files.writeString(manuals.resolve("valve.md"), "Grease the valve every month.");
    system.publish(Plant.save(folder, Plant.SOUND), "manuals", "--documents", manuals);
    assertThat(ask("manuals", PRESSURE).getStatus()).isEqualTo(AnswerStatus.DECLINED);
  }

  @Test
  void goesOnAnsweringFromTheLastUsableRevision() throws IOException {
    system.publish(
        Plant.save(folder, Plant.with(Plant.SOUND, "SubClassOf(:Valve :Seal)")), "steady");
    system.publish(Plant.save(folder, Plant.with(Plant.SOUND, "SubClasOf(")), "steady");

    Answer answer = ask("steady", "Is a valve a seal?");

    assertThat(answer.getAnswer()).isEqualTo("yes");
    assertThat(answer.getRevision()).isEqualTo(1);
  }

  @Test
  void answersAPlantEventOnKafkaUnderTheAskersId() throws Exception {
    publish("events", 8);
    var event = new PlantEvent("pump P-101", "discharge pressure 9.1 bar", "high limit 8 bar");
    Query query = Query.newBuilder().setId("alarm-17").setProject("events").setEvent(event).build();

    system.send(system.cluster().catalogue().record(Topics.QUERIES, query.getId(), query));

    var answers =
        eventually()
            .until(
                () -> system.read(Topics.ANSWERS, answer -> answer.getId().equals("alarm-17")),
                found -> !found.isEmpty());
    assertThat(answers).singleElement().extracting(Answer::getText).asString().contains("8 bar");
  }

  @Test
  void reportsDeclinedQuestionsAndComplaintsAsGaps() throws IOException {
    publish("gaps", 8);
    ask("gaps", "How heavy is the valve?");
    String answered = ask("gaps", PRESSURE).getId();
    String complaint = Json.line(Map.of("id", answered, "helpful", false, "comment", "Outdated."));

    assertThat(system.http("POST", "/api/projects/gaps/feedback", complaint).statusCode())
        .isEqualTo(202);

    assertThat(system.run("gaps", "--project=gaps").out())
        .contains("How heavy is the valve?", "Outdated.");
  }

  @Test
  void closesAGapThatTheNextRevisionAnswersAndKeepsItsComments() throws IOException {
    system.publish(Plant.save(folder, Plant.SOUND), "mended");
    String declined = ask("mended", PRESSURE).getId();
    ask("mended", "How heavy is the valve?");
    system.http(
        "POST",
        "/api/projects/mended/feedback",
        Json.line(Map.of("id", declined, "helpful", true, "comment", "Honest.")));
    assertThat(system.run("gaps", "--project=mended").out())
        .contains("question: " + PRESSURE, "Honest.");

    publish("mended", 8);

    assertThat(system.run("gaps", "--project=mended").out())
        .contains("question: How heavy", "Answered now: " + PRESSURE, "Honest.")
        .doesNotContain("question: " + PRESSURE);
    JsonNode second =
        Json.MAPPER.readTree(
            system
                .http("GET", "/api/projects/mended/gaps/questions?state=all&offset=1&limit=1", "")
                .body());
    assertThat(second.get("total").asInt()).isEqualTo(2);
    assertThat(second.get("items")).hasSize(1);
    assertThat(system.http("GET", "/api/projects/mended/gaps/questions?state=closed", "").body())
        .contains("8 bar");
    assertThat(system.read(Topics.ANSWERS, answer -> answer.getProject().equals("mended")))
        .hasSize(2);
    assertThat(system.run("gaps", "--project=mendid").err()).contains("There is no project mendid");
  }

  @Test
  void givesANewProjectNoGapsOfADeletedOneWithItsName() throws IOException {
    publish("heir", 8);
    ask("heir", "How heavy is the valve?");
    system.run("delete", "--project=heir");
    eventually().until(() -> system.verdicts("heir").status() == 2);

    publish("heir", 8);
    ask("heir", "How old is the valve?");

    assertThat(system.run("gaps", "--project=heir").out())
        .contains("How old")
        .doesNotContain("How heavy");
  }

  @Test
  void saysWhichManualCannotBeRead() throws IOException {
    Files.writeString(manuals.resolve("torn.pdf"), "%PDF-1.4 and no more");

    assertThat(
            system
                .publish(Plant.save(folder, Plant.SOUND), "torn-manual", "--documents", manuals)
                .err())
        .contains("torn.pdf");
  }

  private void publish(String project, int bar) throws IOException {
    Files.writeString(
        manuals.resolve("pump.md"),
        "# Pump\n\nThe maximum discharge pressure of the pump is %d bar.\n".formatted(bar));
    system.publish(Plant.save(folder, Plant.SOUND), project, "--documents", manuals);
  }

  private Answer ask(String project, String question) throws IOException {
    return new GatewayClient(new Connection(system.address(), null), project).ask(question);
  }
}
