package io.ontostream.watch;

import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.project.DiskTree;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.core.ontology.project.TreePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Notices when an ontology's files change. It looks at them again and again, which unlike the
 * system's notifications also works after a save by renaming, and on a network drive.
 */
public final class Saves {
  /** How long the files must stay as they are before they are read. */
  private static final Duration QUIET = Duration.ofMillis(250);

  private static final Set<String> COMPANIONS =
      Set.of(Settings.FILE_NAME, Settings.DEFAULT.questions());

  private final Path path;
  private Set<Path> imported = Set.of();
  private Map<Path, String> seen = Map.of();

  public Saves(Path path) {
    this.path = path.toAbsolutePath();
  }

  /** Reads the files at a moment when nothing is writing them, or says why that cannot be done. */
  public ProjectOnDisk read() throws InterruptedException {
    while (true) {
      seen = stamps();
      ProjectOnDisk project = ProjectOnDisk.read(path);
      Set<Path> files = new HashSet<>();
      project.files().files().keySet().forEach(file -> files.add(project.root().resolve(file)));
      imported = files;
      // A file that only this reading has named is read again too, now that it is watched.
      if (seen.equals(stamps())) {
        return project;
      }
      awaitQuiet();
    }
  }

  /**
   * Whether a file changed since the last reading, or does within that time; if so, waits it out.
   */
  public boolean await(Duration patience) throws InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    while (seen.equals(stamps())) {
      if (deadline - System.nanoTime() <= 0) {
        return false;
      }
      Thread.sleep(QUIET.toMillis());
    }
    awaitQuiet();
    return true;
  }

  private void awaitQuiet() throws InterruptedException {
    Map<Path, String> before;
    Map<Path, String> after = stamps();
    do {
      before = after;
      Thread.sleep(QUIET.toMillis());
      after = stamps();
    } while (!before.equals(after));
  }

  private Map<Path, String> stamps() {
    Set<Path> files = new HashSet<>(imported);
    boolean isFolder = Files.isDirectory(path);
    if (!isFolder) {
      files.add(path);
    }
    try {
      Path folder = (isFolder ? path : path.resolveSibling("")).toRealPath();
      new DiskTree(folder)
          .list("", isFolder ? Integer.MAX_VALUE : 1).stream()
              .filter(Saves::mayMatter)
              .forEach(file -> files.add(folder.resolve(file)));
    } catch (IOException | UnusableInputException inTheMiddleOfASave) {
      return Map.of();
    }
    Map<Path, String> stamps = new HashMap<>();
    files.forEach(file -> stamps.put(file, stamp(file)));
    return stamps;
  }

  /** Whether the review might read the file, were it to appear; XML covers catalogs. */
  private static boolean mayMatter(String file) {
    return Syntax.isOntologyName(file)
        || Syntax.extension(file).equals("xml")
        || COMPANIONS.contains(TreePaths.name(file));
  }

  private static String stamp(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return now.fileKey() + " " + now.size() + " " + now.lastModifiedTime();
    } catch (IOException gone) {
      return "";
    }
  }
}
