package io.ontostream.tests.spine;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.node.Listener;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpTest {
  @TempDir Path folder;

  @Test
  void runsTheDemoAndKeepsAnAcknowledgedCommitThroughAKill() throws IOException {
    Listener listener = Listener.local();
    String server = "--server=" + listener.address();
    Path data = folder.resolve("data");
    Object[] up = {"up", "--data", data, "--port", listener.port(), "--kafka-port=0", "--demo"};
    Path file = Plant.save(folder, Plant.FAULTY);
    String schemas;
    try (Child first = Child.ontostream(folder, up).awaitOutput("Ontostream is up")) {
      assertThat(first.output()).contains("MISUSED_OPERATOR", "UNSATISFIABLE");
      Run second = Run.of("up", "--data", data, "--port=0");
      assertThat(second.status()).isEqualTo(2);
      assertThat(second.err()).contains("Another Ontostream process is using");
      schemas = Files.readString(data.resolve("schemas.json"));

      assertThat(Run.of("publish", file, "--project=kept", server).status()).isZero();
    }

    try (Child again = Child.ontostream(folder, up).awaitOutput("Ontostream is up")) {
      Run same = Run.of("publish", file, "--project=kept", "--wait", "--format=json", server);

      assertThat(same.lines()).as(again.output()).hasSize(1);
      assertThat(same.closingLine().get("revision").asInt()).isEqualTo(2);
      assertThat(Run.of("verdicts", "--project=kept", "--format=json", server).content())
          .isEqualTo(Run.of("check", file, "--format=json").content());
      assertThat(data.resolve("schemas.json")).hasContent(schemas);
      Run demo = Run.of("verdicts", "--project=plant", "--format=json", server);
      assertThat(demo.closingLine().get("revision").asInt()).isEqualTo(2);
    }
  }

  @Test
  void namesAPortThatIsTaken() {
    int taken = RunningSystem.shared().address().getPort();

    Run up = Run.of("up", "--data", folder, "--port", taken);

    assertThat(up.status()).isEqualTo(2);
    assertThat(up.err()).contains("Port " + taken, "--port");
  }

  @Test
  void refusesDataOfALaterFormat() throws IOException {
    Files.writeString(folder.resolve("format"), "99\n");

    assertThat(Run.of("up", "--data", folder, "--port=0").err()).contains("format 99");
  }

  @Test
  void refusesToListenBeyondLoopbackWithoutTokens() {
    assertThat(Run.of("up", "--data", folder, "--host=0.0.0.0").err()).contains("needs --tokens");
  }
}
