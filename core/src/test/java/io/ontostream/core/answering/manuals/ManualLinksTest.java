package io.ontostream.core.answering.manuals;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualLinksTest {
  @Test
  void followsLinksOnlyWithinTheFolder(@TempDir Path folder, @TempDir Path outside)
      throws IOException {
    Path manual = Files.writeString(folder.resolve("pump.md"), "Grease the pump.");
    Path secret = Files.writeString(outside.resolve("secret.txt"), "Not a manual.");
    Files.createSymbolicLink(folder.resolve("same.md"), manual);
    Files.createSymbolicLink(folder.resolve("leak.txt"), secret);
    Files.createSymbolicLink(folder.resolve("away"), outside);
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    Files.createDirectory(folder.resolve(".git"));
    Files.createSymbolicLink(
        folder.resolve("token.txt"), Files.writeString(folder.resolve(".git/config"), "A token."));
    List<String> skipped = new ArrayList<>();

    assertThat(ManualFolder.read(folder, skipped::add)).containsOnlyKeys("pump.md", "same.md");
    assertThat(skipped).hasSize(3).allMatch(reason -> reason.contains("outside the folder"));
    assertThat(skipped).noneMatch(reason -> reason.contains("secret"));
  }
}
