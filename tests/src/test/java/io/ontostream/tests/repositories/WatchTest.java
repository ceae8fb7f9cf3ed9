package io.ontostream.tests.repositories;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.cli.Main;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
  private final StringWriter out = new StringWriter();
  private Thread watching = new Thread();
  private int read;

  @TempDir Path folder;

  @AfterEach
  void stop() throws InterruptedException {
    watching.interrupt();
    watching.join();
  }

  @Test
  void printsWhatEachSaveChangedSinceTheLastUsableOne() throws IOException {
    Path file = Plant.save(folder, Plant.SOUND);
    watch("watch", file.toString());
    assertThat(nextReport()).contains("PASSED (4 terms");

    Files.move(Files.writeString(folder.resolve("save.tmp"), Plant.FAULTY), file, REPLACE_EXISTING);
    assertThat(nextReport()).contains("MISUSED_OPERATOR", "1 new warning");

    Files.writeString(file, Plant.SOUND.substring(0, 200));
    assertThat(nextReport()).contains("UNUSABLE");

    Files.delete(file);
    assertThat(nextReport()).contains("UNUSABLE");

    Files.writeString(file, Plant.SOUND);
    assertThat(nextReport()).contains("1 fixed");
  }

  @Test
  void followsAFoldersNewFilesAndPublishesThem() throws IOException {
    RunningSystem system = RunningSystem.shared();
    Plant.save(folder, Plant.SOUND);
    watch("watch", folder.toString(), "--project=watched", "--server=" + system.address());
    nextReport();

    Files.writeString(
        Files.createDirectory(folder.resolve("parts")).resolve("tanks.ofn"),
        "Ontology(<http://plant.example/t> Declaration(Class(<http://plant.example/t#Tank>)))");

    assertThat(nextReport()).containsIgnoringCase("added tank").contains("1 term affected");
    eventually().until(() -> system.verdicts("watched").out().contains("#Tank"));
  }

  @Test
  void refusesAPathThatIsNotThere() {
    Run run = Run.of("watch", folder.resolve("typo.ttl"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("typo.ttl: There is no such file");
  }

  private void watch(String... arguments) {
    var err = new PrintWriter(Writer.nullWriter());
    watching = new Thread(() -> Main.run(new PrintWriter(out), err, arguments));
    watching.start();
  }

  private String nextReport() {
    String report =
        eventually()
            .until(
                () -> out.toString().substring(read),
                text -> text.matches("(?s).*: [A-Z]+ \\(.*\\)\\R"));
    read += report.length();
    return report;
  }
}
