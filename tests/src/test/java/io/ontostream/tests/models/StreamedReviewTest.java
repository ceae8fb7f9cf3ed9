package io.ontostream.tests.models;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import io.ontostream.core.generation.Mode;
import io.ontostream.events.ModelTask;
import io.ontostream.node.Listener;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A model's review of a commit, through the worker pool. */
class StreamedReviewTest {
  private static final String TERM = "blast furnace";

  @Test
  void anOpinionAmendsTheReviewAndOutlivesAChangeOfContext(@TempDir Path data, @TempDir Path folder)
      throws Exception {
    var onlyReview =
        Maps.toMap(
            List.of(ModelTask.values()), task -> task == ModelTask.REVIEW ? Mode.UNSURE : Mode.OFF);
    Path file = folder.resolve("works.ttl");
    try (var model = new MockModel();
        var system =
            new RunningSystem(
                data,
                Listener.local(),
                Pool.settings(model.url(), "mock", onlyReview, 200, 3, 120))) {
      model.follows(call -> ModelReviewTest.findsTheWrongFuel());
      system.publish(Files.writeString(file, ModelReviewTest.SOUND), "works");
      eventually().until(() -> model.calls().size() == 7);

      model.follows(call -> ModelReviewTest.findsTheWrongFuel());
      system.publish(Files.writeString(file, ModelReviewTest.FAULTY), "works");
      eventually().until(() -> !Pumps.byModel(system.verdicts("works").term(TERM)).isEmpty());
      assertThat(model.calls()).hasSize(1);
      assertThat(model.calls().get(0).data().get("changes").toString()).contains("which was");

      model.follows(call -> ModelReviewTest.findsTheWrongFuel());
      Run renamed =
          system.publish(
              Files.writeString(
                  file, ModelReviewTest.FAULTY + ":Methane rdfs:label \"marsh gas\" ."),
              "works");
      eventually().until(() -> !model.calls().isEmpty());
      assertThat(model.calls().get(0).data().at("/term/label").asText()).isEqualTo("marsh gas");
      assertThat(renamed.status()).isZero();
      List<JsonNode> kept = Pumps.byModel(system.verdicts("works").term(TERM));
      assertThat(kept)
          .singleElement()
          .extracting(one -> one.get("check").asText())
          .isEqualTo("model_review");
    }
  }
}
