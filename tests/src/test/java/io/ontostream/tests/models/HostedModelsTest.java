package io.ontostream.tests.models;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.Plant;
import io.ontostream.worker.DirectModels;
import io.ontostream.worker.Endpoint;
import io.ontostream.worker.ModelSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which hosted and thinking models differ from a plain local server. */
class HostedModelsTest {
  private static final MockModel.Response FINE = new MockModel.Response(200, "{}");
  private static final MockModel.Response THOUGHT_TOO_LONG =
      new MockModel.Response(200, "", "length");

  @AutoClose private final MockModel server = new MockModel();

  @AutoClose
  private final DirectModels models =
      new DirectModels(
          new ModelSettings(
              Map.of(ModelTask.READ, new Endpoint(server.url(), "mock", null)),
              Map.of(),
              1,
              1,
              Duration.ofMinutes(1)),
          Map.of(),
          new SimpleMeterRegistry());

  private GenerationResult ask(String text) {
    return models.generate(new Prompt(ModelTask.READ, "Read.", text, "{\"type\":\"object\"}", 100));
  }

  @Test
  void theLimitTakesTheNameThatTheServerAsksFor() {
    server.follows(
        call ->
            call.body().has("max_tokens")
                ? new MockModel.Response(
                    400,
                    "{\"error\":{\"message\":\"Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.\"}}")
                : FINE);

    assertThat(ask("one").getText()).isEqualTo("{}");
    assertThat(ask("two").getText()).isEqualTo("{}");
    assertThat(server.calls())
        .extracting(call -> call.body().path("max_completion_tokens").asInt())
        .containsExactly(0, 100, 100);
  }

  @Test
  void noTemperatureIsForced() {
    server.follows(call -> FINE);

    ask("one");

    assertThat(server.calls().get(0).body().has("temperature")).isFalse();
  }

  @Test
  void aModelThatThinksGetsRoomFromThenOn() {
    server.follows(call -> call.body().get("max_tokens").asInt() < 4000 ? THOUGHT_TOO_LONG : FINE);

    assertThat(ask("one").getText()).isEqualTo("{}");
    assertThat(ask("two").getText()).isEqualTo("{}");
    assertThat(server.calls()).hasSize(3);
  }

  @Test
  void aReplyThatIsCutShortIsToldAsSuch() {
    server.follows(call -> THOUGHT_TOO_LONG);

    assertThat(ask("one").getFailure()).contains("cut short", "finish_reason=length");
  }

  @Test
  void anEmptyReplyIsNotKept() {
    server.follows(call -> new MockModel.Response(200, ""));
    assertThat(ask("one").getFailure()).contains("empty");

    server.follows(call -> FINE);
    assertThat(ask("one").getText()).isEqualTo("{}");
  }

  @Test
  void theServersReasonForARefusalIsShownButReachesNoTopic(@TempDir Path folder) throws Exception {
    server.follows(
        call -> new MockModel.Response(400, "{\"error\":\"The context holds 512 tokens\"}"));

    assertThat(ask("one").getFailure()).isEqualTo("it answered HTTP 400");
    try (Child check =
        Child.ontostream(
            folder,
            "check",
            Plant.save(folder, Pumps.UNREAD),
            "--format=markdown",
            "--model-url",
            server.url(),
            "--model",
            "mock")) {
      check.process().waitFor();
      assertThat(check.output()).contains("The context holds 512 tokens", "gave no usable reply");
    }
  }
}
