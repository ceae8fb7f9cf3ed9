package io.ontostream.topology.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.kafka.streams.errors.StreamsException;
import org.junit.jupiter.api.Test;

class FailuresTest {
  /** Does work that fails, before its process is told to stop and after. */
  public static void main(String[] args) {
    fail();
    Runtime.getRuntime().addShutdownHook(new Thread(FailuresTest::fail));
  }

  private static void fail() {
    try {
      Failures.attempt(
          () -> {
            throw new IllegalStateException();
          },
          cause -> System.out.println("given up"));
    } catch (StreamsException e) {
      System.out.println("left for the next start");
    }
  }

  @Test
  void blamesNoRecordForAFailureWhileTheProcessStops() throws IOException {
    Process process =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName())
            .start();

    assertThat(process.inputReader(UTF_8).lines())
        .containsSubsequence("given up", "left for the next start");
  }
}
