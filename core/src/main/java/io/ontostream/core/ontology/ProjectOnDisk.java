package io.ontostream.core.ontology;

import static java.util.Objects.requireNonNull;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.project.Catalog;
import io.ontostream.core.ontology.project.DiskTree;
import io.ontostream.core.ontology.project.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder with all that its review reads.
 *
 * @param root the folder at which the paths in {@code files} start
 * @param boundary the folder outside which nothing was read
 */
public record ProjectOnDisk(ProjectFiles files, Path root, Path boundary) {
  public static ProjectOnDisk read(Path path) {
    if (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path)) {
      throw new UnusableInputException(
          Code.UNREADABLE_INPUT,
          "This is a pipe or a device. Save its content as a file.",
          path.toString(),
          null);
    }
    try {
      Path real = path.toRealPath();
      Path given = Files.isSymbolicLink(path) ? link(path) : real;
      // A link in a repository may be a stranger's, so it leads only where the repository does.
      Path repository = nearestWith(given.getParent(), ".git");
      if (!given.equals(real) && repository != null && !real.startsWith(repository)) {
        throw Gatherer.outside(path.toString());
      }
      boolean isFolder = Files.isDirectory(real);
      var tree = new DiskTree(boundary(isFolder ? real : requireNonNull(real.getParent())));
      Gatherer.Gathered gathered = Gatherer.gather(tree, tree.path(real), isFolder);
      return new ProjectOnDisk(gathered.files(), tree.root().resolve(gathered.base()), tree.root());
    } catch (IOException e) {
      throw TextFiles.unreadable(path.toString(), e);
    }
  }

  /** The Git work tree; or else the folder with the settings; or else as far up as catalogs go. */
  private static Path boundary(Path folder) {
    for (String marker : List.of(".git", Settings.FILE_NAME)) {
      Path marked = nearestWith(folder, marker);
      if (marked != null) {
        return marked;
      }
    }
    Path top = folder;
    while (top.getParent() != null && Files.exists(top.resolveSibling(Catalog.USUAL_NAME))) {
      top = top.getParent();
    }
    return top;
  }

  private static @Nullable Path nearestWith(@Nullable Path folder, String name) {
    Path each = folder;
    while (each != null && !Files.exists(each.resolve(name))) {
      each = each.getParent();
    }
    return each;
  }

  private static Path link(Path path) throws IOException {
    return path.toAbsolutePath().resolveSibling(".").toRealPath().resolve(path.getFileName());
  }
}
