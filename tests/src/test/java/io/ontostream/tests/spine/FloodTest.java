package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.cli.output.Json;
import io.ontostream.node.Listener;
import io.ontostream.node.Role;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.worker.ModelSettings;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One project sends more than can be done, which a missing processor stands in for. */
@Tag("long")
class FloodTest {
  /** More than the web server has threads. */
  private static final int QUESTIONS = 300;

  @TempDir Path folder;

  @Test
  void waitingQuestionsHoldNoThreadOfTheGateway() throws Exception {
    try (var system = without(Role.ANSWERER)) {
      system.publish(Plant.save(folder, Plant.SOUND), "flood");
      HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
      HttpRequest question =
          HttpRequest.newBuilder(system.address().resolve("/api/projects/flood/questions"))
              .POST(HttpRequest.BodyPublishers.ofString("{\"question\": \"What is a pump?\"}"))
              .build();

      List<CompletableFuture<HttpResponse<String>>> waiting =
          Stream.generate(() -> http.sendAsync(question, HttpResponse.BodyHandlers.ofString()))
              .limit(QUESTIONS)
              .toList();
      eventually().until(() -> system.read(Topics.QUERIES, any -> true).size() == QUESTIONS);

      assertThat(system.verdicts("flood").status()).isZero();
      assertThat(waiting).noneMatch(CompletableFuture::isDone);
      assertThat(waiting.get(0).join().statusCode()).isEqualTo(503);
      assertThat(waiting.get(0).join().body()).contains("Is an answerer running?");
    }
  }

  @Test
  void aProjectWithAThousandCommitsWaitingIsToldToWait() throws Exception {
    try (var system = without(Role.REVIEWER)) {
      String commit =
          Json.line(Map.of("files", List.of(Map.of("path", "plant.ofn", "text", Plant.SOUND))));
      for (int sent = 0; sent < 1000; sent++) {
        assertThat(system.http("POST", "/api/projects/flood/commits", commit).statusCode())
            .isEqualTo(202);
      }

      // The count comes back through the extractor and the tally.
      eventually()
          .pollInterval(Duration.ofSeconds(1))
          .until(
              () -> system.http("POST", "/api/projects/flood/commits", commit).statusCode() == 429);

      assertThat(system.http("POST", "/api/projects/other/commits", commit).statusCode())
          .isEqualTo(202);
    }
  }

  private RunningSystem without(Role missing) throws Exception {
    Set<Role> roles = EnumSet.complementOf(EnumSet.of(missing));
    return new RunningSystem(folder.resolve("data"), Listener.local(), ModelSettings.NONE, roles);
  }
}
