package io.ontostream.core.answering.manuals;

import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.project.DiskTree;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the manuals in a folder and below it. */
public final class ManualFolder {
  /** Also the lock files of Word, and what macOS adds to an archive. */
  private static final Pattern HIDDEN = Pattern.compile("\\.|~\\$|__MACOSX$");

  private ManualFolder() {}

  /**
   * Each manual's bytes, by its path from the folder. A single file will do for a folder.
   *
   * @param skipped is told of each file that is left out, unless it is hidden, and why
   */
  public static SortedMap<String, byte[]> read(Path folder, Consumer<String> skipped) {
    SortedMap<String, byte[]> manuals = new TreeMap<>();
    try {
      Path start = folder.toRealPath();
      var tree = new DiskTree(start);
      for (Path file : files(start, skipped)) {
        String name = file.equals(start) ? folder.getFileName().toString() : tree.path(file);
        try {
          // A link in a cloned repository could otherwise have any local file published and quoted.
          if (!tree.holds(file)) {
            skipped.accept(name + ": It is a link that leads outside the folder. Copy it in.");
          } else if (Files.isRegularFile(file)) {
            Manuals.check(name, Files.size(file));
            manuals.put(name, TextFiles.bytes(name, file));
          }
        } catch (UnusableInputException e) {
          skipped.accept(e.getMessage());
        }
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(folder.toString(), e);
    }
    return manuals;
  }

  /**
   * A link to a folder is listed and not entered: what it leads to is outside, or listed anyway.
   */
  private static SortedSet<Path> files(Path start, Consumer<String> skipped) throws IOException {
    SortedSet<Path> files = new TreeSet<>();
    Predicate<Path> hidden =
        path -> !path.equals(start) && HIDDEN.matcher(path.getFileName().toString()).lookingAt();
    Files.walkFileTree(
        start,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return hidden.test(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!hidden.test(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (file.equals(start)) {
              throw e;
            } else if (!hidden.test(file)) {
              skipped.accept(TextFiles.unreadable(file.toString(), e).getMessage());
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return files;
  }
}
