package io.ontostream.tests.models;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.core.generation.Requests;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.Prompt;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.generation.PooledModels;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PooledModelsTest {
  private static final Duration PATIENCE = Duration.ofHours(1);

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void answersOneWhoSharesAJobWithAnotherWhoseTaskHasMoved(int moved) throws Exception {
    RunningSystem system = RunningSystem.shared();
    Prompt prompt = Pool.prompt("shared " + moved);
    List<FutureTask<GenerationResult>> callers = new ArrayList<>();
    try (var pool =
        new PooledModels(system.cluster(), lane -> PATIENCE, new SimpleMeterRegistry())) {
      for (int count = 0; count < 2; count++) {
        callers.add(new FutureTask<>(() -> pool.generate(prompt)));
        var thread = new Thread(callers.get(count));
        thread.start();
        eventually().until(() -> thread.getState() == Thread.State.TIMED_WAITING);
      }
      callers.get(moved).cancel(true);

      var result = Requests.failed(Requests.of(prompt, PATIENCE.multipliedBy(2)), "from a worker");
      FutureTask<GenerationResult> other = callers.get(1 - moved);
      eventually()
          .pollDelay(Duration.ofMillis(300))
          .pollInterval(Duration.ofMillis(300))
          .until(
              () -> {
                system.send(
                    system
                        .cluster()
                        .catalogue()
                        .record(Topics.GENERATION_RESULTS, result.getId(), result));
                return other.isDone();
              });

      assertThat(other.get().getFailure()).isEqualTo("from a worker");
    }
  }
}
