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

  /** Commits all that a folder holds, making it a Git repository first where it is none. */
  static void commit(Path folder) throws IOException, InterruptedException {
    String script =
        "git init && git add . && git -c user.name=Test -c user.email=test@example.org commit -m Edit";
    output(new ProcessBuilder("sh", "-c", script).directory(folder.toFile()));
  }

  /** The standard output of a program that must succeed. */
  static String output(ProcessBuilder command) throws IOException, InterruptedException {
    Run run = run(command);
    assertThat(run.status()).as("%s: %s", command.command(), run).isZero();
    return run.out().strip();
  }
}
