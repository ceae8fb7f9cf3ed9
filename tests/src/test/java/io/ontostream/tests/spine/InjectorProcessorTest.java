package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Misalignment;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InjectorProcessorTest {
  private final RunningSystem system = RunningSystem.shared();

  @TempDir Path folder;

  @Test
  void plantsFaultsOnlyOnceAProjectOptsIn() throws IOException {
    Plant.save(folder, Plant.SOUND);
    system.publish(folder, "not-injected");
    system.publish(folder, "injected");
    Files.writeString(folder.resolve("ontostream.yaml"), "inject: true\n");
    system.publish(folder, "injected");

    eventually().until(() -> !examples("injected").isEmpty());

    Misalignment pump = examples("injected").get(0);
    assertThat(pump.getDefinition()).isEqualTo("Every pump has at least one seal as a part.");
    assertThat(pump.getManchester()).containsExactly("Pump SubClassOf hasPart only Seal");
    assertThat(pump.getFaults().get(0).getCodes()).containsExactly("MISUSED_OPERATOR");
    assertThat(examples("not-injected")).isEmpty();
  }

  private List<Misalignment> examples(String project) {
    return system.read(Topics.MISALIGNMENTS, example -> example.getProject().equals(project));
  }
}
