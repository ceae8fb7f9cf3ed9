package io.ontostream.tests.models;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static io.ontostream.tests.models.MockModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.output.Json;
import io.ontostream.core.generation.Mode;
import io.ontostream.events.DeadLetter;
import io.ontostream.events.DefinitionSource;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.Misalignment;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Verdict;
import io.ontostream.node.Listener;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The worker pool on a real broker. */
class PoolTest {
  private static final int BUDGET = 6;
  private static final int IN_FLIGHT = 3;
  private static final Duration LONG = Duration.ofMinutes(5);

  @TempDir static Path data;
  private static MockModel model;
  private static RunningSystem system;

  @TempDir Path folder;

  @BeforeAll
  static void start() throws Exception {
    model = new MockModel();
    Map<ModelTask, Mode> modes =
        Map.of(
            ModelTask.QUESTIONS, Mode.OFF, ModelTask.REVIEW, Mode.OFF, ModelTask.ANSWER, Mode.ONLY);
    system =
        new RunningSystem(
            data,
            Listener.local(),
            Pool.settings(model.url(), "mock", modes, BUDGET, IN_FLIGHT, 120));
  }

  @AfterAll
  static void stop() {
    system.close();
    model.close();
  }

  /** Each test has a definition of its own, which no other has put in the cache. */
  private Run publishUnread(String project) throws IOException {
    return system.publish(
        Plant.save(folder, Pumps.UNREAD.replace(Pumps.GERMAN, Pumps.GERMAN + " Siehe " + project)),
        project);
  }

  private static void awaitIdle() {
    eventually().until(() -> model.inFlight() == 0 && Pool.metric(system, "waiting") == 0);
  }

  private static void awaitAmended(String project) {
    eventually().until(() -> !Pumps.byModel(system.verdicts(project).term("Pump")).isEmpty());
  }

  @Test
  void theModelFreeVerdictGoesOutAtOnceAndIsAmendedLater() throws Exception {
    var gate = new CountDownLatch(1);
    model.follows(
        call -> {
          gate.await();
          return Pumps.readsGerman();
        });

    Run published = publishUnread("amended");
    assertThat(published.status()).isZero();
    assertThat(published.term("Pump").get("models")).isEmpty();
    gate.countDown();
    awaitAmended("amended");

    eventually()
        .untilAsserted(
            () ->
                assertThat(
                        system.read(
                            Topics.VERDICTS,
                            verdict ->
                                verdict.getProject().equals("amended")
                                    && verdict.getLabel().equals("Pump")))
                    .extracting(Verdict::getModels)
                    .containsExactly(List.of(), List.of("mock")));
    assertThat(system.verdicts("amended").content())
        .isEqualTo(
            model
                .run(
                    "check",
                    folder.resolve("plant.ofn"),
                    "--format=json",
                    "--model-mode=questions=off")
                .content());
    assertThat(Pool.metric(system, "outcomes_total{outcome=\"accepted\",task=\"read\"}"))
        .isPositive();
    assertThat(Pool.metric(system, "tokens_total{direction=\"input\"")).isPositive();
    assertThat(Pool.metric(system, "calls_seconds_count")).isPositive();
  }

  @Test
  void aLateResultForAnOldRevisionChangesNothing() throws Exception {
    var gate = new CountDownLatch(1);
    model.follows(
        call -> {
          gate.await();
          return Pumps.readsGerman();
        });
    publishUnread("late");
    eventually().until(() -> model.inFlight() == 1);
    system.publish(
        Plant.save(folder, Plant.SOUND.replace("one seal.", "one seal as a part.")), "late");
    List<JsonNode> before = system.verdicts("late").lines();

    gate.countDown();
    eventually()
        .until(
            () ->
                !system
                    .read(
                        Topics.COMPETENCY_QUESTIONS,
                        term -> term.getProject().equals("late") && !term.getModels().isEmpty())
                    .isEmpty());
    // The tally takes a project's records in order, so this revision closes after the late result.
    system.publish(folder.resolve("plant.ofn"), "late");

    assertThat(system.verdicts("late").term("Pump"))
        .isEqualTo(
            before.stream()
                .filter(line -> line.path("label").asText().equals("Pump"))
                .findAny()
                .orElseThrow());
    assertThat(
            system.read(
                Topics.VERDICTS,
                verdict -> verdict.getProject().equals("late") && !verdict.getModels().isEmpty()))
        .isEmpty();
  }

  @Test
  void aJobOutlastsAnOutageAndIsThenAnsweredFromTheCache() throws Exception {
    Iterator<MockModel.Response> responses =
        List.of(
                new MockModel.Response(500, "down"),
                new MockModel.Response(429, "busy"),
                new MockModel.Response(503, "loading"),
                says("{}"))
            .iterator();
    model.follows(call -> responses.next());

    String id = Pool.queue(system, Pool.prompt("outage"), LONG);
    Pool.awaitResults(system, List.of(id), 1);
    Pool.queue(system, Pool.prompt("outage"), LONG);

    assertThat(Pool.awaitResults(system, List.of(id), 2))
        .extracting(GenerationResult::getText)
        .containsExactly("{}", "{}");
    assertThat(model.calls()).hasSize(4);
  }

  @Test
  void aQuestionGoesAheadOfBulkWorkWhichKeepsToItsBudgetAndItsSlots() throws Exception {
    var gate = new CountDownLatch(1);
    model.follows(
        call -> {
          if (call.task().equals("answer")) {
            return Pumps.answers(call, "replaced every 500 hours", "every 500 hours");
          }
          gate.await();
          return says("{'claims':[],'sufficient':false}");
        });
    system.publish(
        Plant.save(folder, Pumps.unreadClasses("Tap", 20)),
        "busy",
        "--documents",
        Pumps.manuals(folder));
    eventually()
        .until(
            () ->
                model.inFlight() == IN_FLIGHT && Pool.metric(system, "over_budget") >= 20 - BUDGET);
    eventually().until(() -> Pool.metric(system, "queue_depth{lane=\"bulk\"}") == BUDGET);

    JsonNode answer = ask("busy", "How often is the seal replaced?");
    gate.countDown();
    awaitIdle();

    assertThat(answer.get("model").asText()).isEqualTo("mock");
    assertThat(model.mostInFlight()).isEqualTo(IN_FLIGHT + 1);
    assertThat(model.calls()).filteredOn(call -> call.task().equals("read")).hasSize(BUDGET);
  }

  @ParameterizedTest
  @EnumSource(names = {"INVENTED_TERMS", "INVENTED_NUMBERS", "TRUNCATED", "NOT_A_CHAT_REPLY"})
  void aLieReachesNoSubscriber(Lie lie) throws Exception {
    model.follows(lie);
    String project = lie.name();
    publishUnread(project);
    Run published =
        system.publish(folder.resolve("plant.ofn"), project, "--documents", Pumps.manuals(folder));

    JsonNode answer = ask(project, "How often is the seal replaced in " + project + "?");
    eventually()
        .untilAsserted(
            () ->
                assertThat(model.calls())
                    .extracting(MockModel.Call::task)
                    .contains("read", "answer"));
    awaitIdle();

    assertThat(published.status()).isZero();
    assertThat(answer.get("status").asText()).isEqualTo("DECLINED");
    assertThat(answer + system.verdicts(project).out())
        .doesNotContain(Lie.INVENTIONS)
        .doesNotContain("mock");
  }

  @Test
  void anOptedInProjectGetsExamplesWithTheModelsDefinitions() throws Exception {
    model.follows(call -> says("{'definition':'A pump is a thing that has a seal as a part.'}"));
    Files.writeString(folder.resolve("ontostream.yaml"), "inject: true");
    Plant.save(folder, Plant.SOUND.replace("one seal.", "one seal as a part."));

    system.publish(folder, "injected");

    eventually()
        .untilAsserted(
            () ->
                assertThat(system.read(Topics.MISALIGNMENTS, example -> true))
                    .extracting(Misalignment::getSource)
                    .containsExactlyInAnyOrder(
                        DefinitionSource.VERBALISER, DefinitionSource.MODEL));
  }

  @Test
  void aCommandCanUseThePool() throws IOException {
    model.follows(call -> Pumps.readsRule("some", "Seal", ""));

    Run run =
        Run.of(
            "verify",
            Plant.save(folder, Plant.SOUND),
            "--intention",
            Pumps.GERMAN + " Immer.",
            "--model-pool",
            system.address(),
            "--model-mode=classify=off",
            "--model-timeout=120");

    assertThat(run.out()).startsWith("CORRECT").contains("the model mock");
  }

  @Test
  void aJobPastItsDeadlineIsNotRunAndRubbishBecomesADeadLetter() throws Exception {
    model.follows(call -> says("{}"));

    system.send(system.cluster().catalogue().record(Topics.GENERATION_REQUESTS, 0, "empty", null));
    system.send(
        system
            .cluster()
            .catalogue()
            .record(
                Topics.GENERATION_REQUESTS,
                0,
                "misnamed",
                new GenerationRequest("misnamed", Pool.prompt("misnamed"), Long.MAX_VALUE)));
    String id = Pool.queue(system, Pool.prompt("overdue"), Duration.ofSeconds(-1));

    assertThat(Pool.awaitResults(system, List.of(id), 1).get(0).getFailure()).contains("deadline");
    eventually()
        .untilAsserted(
            () ->
                assertThat(system.read(Topics.DEAD_LETTERS, letter -> true))
                    .extracting(DeadLetter::getKey)
                    .containsExactlyInAnyOrder("empty", "misnamed"));
    assertThat(model.calls()).isEmpty();
  }

  private static JsonNode ask(String project, String question) throws IOException {
    return Json.MAPPER.readTree(
        system
            .http(
                "POST",
                "/api/projects/" + project + "/questions",
                Json.line(Map.of("question", question)),
                "Content-Type",
                "application/json")
            .body());
  }
}
