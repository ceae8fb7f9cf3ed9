package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.ontostream.cli.Main;
import io.ontostream.node.Listener;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code up} on a small file system of its own, which only Linux lets any user mount. */
class FullDiskTest {
  /** Starts the command again each time that a line comes on its standard input. */
  private static final String SCRIPT =
      "mount -t tmpfs -o size=200m tmpfs \"$0\" && while read go; do \"$@\"; echo \"Ended with $?\"; done";

  @TempDir Path folder;

  @Test
  void saysThatTheDiskIsFullAndLosesNothing() throws Exception {
    Path disk = Files.createDirectory(folder.resolve("disk"));
    List<String> mounted =
        List.of("unshare", "--map-root-user", "--mount", "sh", "-c", SCRIPT, disk.toString());
    assumeTrue(works(mounted), "This system lets no user mount a file system.");
    Listener listener = Listener.local();
    String server = "--server=" + listener.address();
    List<String> command = new ArrayList<>(mounted);
    command.addAll(
        Child.command(
            Child.HEAP_MEGABYTES,
            Main.class,
            "up",
            "--data",
            disk,
            "--port",
            listener.port(),
            "--kafka-port=0"));
    Path file = Plant.save(folder, Plant.FAULTY);

    try (var shell = new Child(new ProcessBuilder(command), folder)) {
      Path filler = Path.of("/proc/" + shell.process().pid() + "/root" + disk, "filler");
      start(shell, "Ontostream is up", 1);
      assertThat(Run.of("publish", file, "--project=kept", server).status()).isZero();

      assertThatThrownBy(() -> Files.write(filler, new byte[200 << 20]))
          .isInstanceOf(IOException.class);
      shell.awaitOutput("Ended with ");
      // The broker halts the process, which RocksDB's threads now and then turn into an abort.
      assertThat(shell.output())
          .containsPattern("(?s)disk [^\n]*is full.*Ended with (2|134|139)\\b");
      start(shell, "Ended with ", 2);
      assertThat(shell.output().lines().toList()).last().isEqualTo("Ended with 2");

      Files.delete(filler);
      start(shell, "Ontostream is up", 2);
      eventually()
          .untilAsserted(
              () ->
                  assertThat(
                          Run.of("verdicts", "--project=kept", "--format=json", server).content())
                      .isEqualTo(Run.of("check", file, "--format=json").content()));
    }
  }

  private static void start(Child shell, String expected, int times) throws IOException {
    shell.process().getOutputStream().write('\n');
    shell.process().getOutputStream().flush();
    eventually()
        .untilAsserted(
            () ->
                assertThat(shell.output().lines())
                    .as(shell.output())
                    .filteredOn(line -> line.startsWith(expected))
                    .hasSize(times));
  }

  private static boolean works(List<String> command) throws InterruptedException {
    try {
      Process process = new ProcessBuilder(command).start();
      process.getOutputStream().close();
      return process.waitFor() == 0;
    } catch (IOException notLinux) {
      return false;
    }
  }
}
