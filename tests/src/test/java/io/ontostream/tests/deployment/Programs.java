package io.ontostream.tests.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs other programs to their end. */
final class Programs {
  private Programs() {}

  static Run run(ProcessBuilder command) throws IOException, InterruptedException {
    Path errors = Files.createTempFile("errors", ".log");
    try {
      Process process = command.redirectError(errors.toFile()).start();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Run(process.waitFor(), out, Files.readString(errors));
    } finally {
      Files.delete(errors);
    }
  }

  /** The standard output of a program that must succeed. */
  static String output(ProcessBuilder command) throws IOException, InterruptedException {
    Run run = run(command);
    assertThat(run.status()).as("%s: %s", command.command(), run).isZero();
    return run.out().strip();
  }
}
