package io.ontostream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.ProjectOnDisk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** How a project's files differ from those on disk: as a unified diff, or written out. */
final class FileChanges {
  private record Change(Path file, RawText before, RawText after) {}

  private final List<Change> changes = new ArrayList<>();

  FileChanges(ProjectOnDisk project, ProjectFiles edited) {
    project
        .files()
        .files()
        .forEach(
            (name, before) -> {
              byte[] after = edited.files().getOrDefault(name, before);
              if (!Arrays.equals(before, after)) {
                changes.add(
                    new Change(
                        project.root().resolve(name), new RawText(before), new RawText(after)));
              }
            });
  }

  boolean isEmpty() {
    return changes.isEmpty();
  }

  /** With paths from the working folder, for {@code patch -p0}. */
  String diff() throws IOException {
    ByteArrayOutputStream diff = new ByteArrayOutputStream();
    try (DiffFormatter formatter = new DiffFormatter(diff)) {
      for (Change change : changes) {
        Path here = Path.of("").toAbsolutePath();
        Path shown = change.file.startsWith(here) ? here.relativize(change.file) : change.file;
        diff.write("--- %s\n+++ %<s\n".formatted(shown).getBytes(UTF_8));
        RawText before = change.before;
        RawText after = change.after;
        formatter.format(
            new HistogramDiff().diff(RawTextComparator.DEFAULT, before, after), before, after);
      }
    }
    return diff.toString(UTF_8);
  }

  /** Replaces each file in one step, so that a crash leaves it either old or new. */
  List<Path> write() throws IOException {
    for (Change change : changes) {
      if (!Files.isWritable(change.file)) {
        throw new IOException(change.file + " is read-only. Nothing was written.");
      }
      if (!Arrays.equals(Files.readAllBytes(change.file), change.before.getRawContent())) {
        throw new IOException(
            change.file + " changed while it was being checked. Nothing was written.");
      }
    }
    for (Change change : changes) {
      Path file = change.file.toRealPath();
      Path draft = Files.createTempFile(file.getParent(), ".ontostream", ".tmp");
      try {
        Files.write(
            draft, change.after.getRawContent(), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    }
    return changes.stream().map(Change::file).toList();
  }
}
