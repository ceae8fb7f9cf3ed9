package io.ontostream.topology.generation;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Mode;
import io.ontostream.core.generation.Models;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.Driver;
import io.ontostream.topology.Plant;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssistantTest {
  @Test
  void holdsARevisionToItsBudgetAcrossARestart(@TempDir Path folder) {
    TermEvent pump = Plant.pump(Plant.SOUND, folder);
    pump.setInject(true);
    // The budget is spent before any model is asked.
    Models none =
        new Models() {
          @Override
          public GenerationResult generate(Prompt prompt) {
            throw new AssertionError();
          }

          @Override
          public void close() {}
        };
    var assistant = new Assistant(none, Map.of(ModelTask.DEFINE, Mode.ONLY), (task, outcome) -> {});

    try (var driver =
        new Driver(
            threads -> new AssistantApplication(Driver.CATALOGUE, assistant, 2, threads.pool(1)))) {
      driver.send(Topics.FINDINGS, "plant/a", pump);
      driver.restart();
      driver.send(Topics.FINDINGS, "plant/b", pump);
      driver.send(Topics.FINDINGS, "plant/c", pump);
      assertThat(driver.backlog()).isEqualTo(2);

      pump.setSerial(2);
      driver.send(Topics.FINDINGS, "plant/d", pump);
      assertThat(driver.backlog()).isEqualTo(3);
    }
  }
}
