package io.ontostream.core.answering.manuals;

import io.ontostream.core.ontology.UnusableInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the manuals in a folder and below it. */
public final class ManualFolder {
  private ManualFolder() {}

  /**
   * Each manual's bytes, by its path from the folder. A single file will do for a folder.
   *
   * @param skipped is told of each file that is left out, unless it is hidden, and why
   */
  public static SortedMap<String, byte[]> read(Path folder, Consumer<String> skipped) {
    if (!Files.exists(folder)) {
      throw Manuals.unreadable(folder.toString(), "There is no such file or folder.");
    }
    SortedMap<String, byte[]> manuals = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        Path relative = file.equals(folder) ? file.getFileName() : folder.relativize(file);
        String name = relative.toString().replace(File.separatorChar, '/');
        if (name.matches("(?:.*/)?(?:\\.|~\\$).*")) {
          continue;
        }
        // A link in a cloned repository could otherwise have any local file published and quoted.
        if (!file.toRealPath().startsWith(folder.toRealPath())) {
          skipped.accept(name + ": It is a link that leads outside the folder. Copy it in.");
          continue;
        }
        try {
          Manuals.check(name, Files.size(file));
          manuals.put(name, Files.readAllBytes(file));
        } catch (UnusableInputException e) {
          skipped.accept(e.getMessage());
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw Manuals.unreadable(folder.toString(), "It cannot be read: " + e.getMessage());
    }
    return manuals;
  }
}
