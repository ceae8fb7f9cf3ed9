package io.ontostream.tests.models;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.core.generation.Mode;
import io.ontostream.events.ModelTask;
import io.ontostream.node.Listener;
import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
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
      anOpenDashboardShowsTheAmendmentAsTheModels(system, model, file);
    }
  }

  private static void anOpenDashboardShowsTheAmendmentAsTheModels(
      RunningSystem system, MockModel model, Path file) throws IOException {
    Browser browser = Browser.shared();
    var pageIsOpen = new CountDownLatch(1);
    model.follows(
        call -> {
          Uninterruptibles.awaitUninterruptibly(pageIsOpen);
          return ModelReviewTest.findsTheWrongFuel();
        });
    try {
      String edited = ModelReviewTest.FAULTY.replace("tall stack", "high stack");
      system.publish(Files.writeString(file, edited), "works");
      browser.open(system.address(), "/projects/works/revisions/4").awaitText("high stack");
      assertThat(browser.texts("#show-MODEL")).isEmpty();
    } finally {
      pageIsOpen.countDown();
    }

    browser.awaitExactly("#show-MODEL", "The model's 1").photograph("model");
    assertThat(browser.texts(".finding").get(0))
        .contains("proposed by the model mock", "Its fuel is coke.");
    assertThat(browser.texts(".heading .badge")).containsExactly("passed");
  }
}
