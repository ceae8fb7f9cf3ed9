package io.ontostream.cli;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.Gatherer;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.repositories.ChangedFiles;
import io.ontostream.repositories.GitTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.jspecify.annotations.Nullable;

/**
 * The earlier state that {@code --since} names.
 *
 * @param changedFiles by {@link ChangedFiles}, where it is a Git revision
 */
record Baseline(ProjectFiles files, List<String> changedFiles) {
  private static final ProjectFiles NOTHING = new ProjectFiles(new TreeMap<>(), List.of());

  /** A file comes before a Git revision of the same name, and a folder after it. */
  static Baseline read(String since, Path path, ProjectOnDisk now) {
    Path earlier = Path.of(since);
    if (Files.isRegularFile(earlier)) {
      return new Baseline(inPlace(ProjectFiles.read(earlier), now.files()), List.of());
    }
    boolean inGit = Files.exists(now.boundary().resolve(".git"));
    Baseline committed = inGit ? committed(since, path, now.boundary()) : null;
    if (committed != null) {
      return committed;
    } else if (Files.isDirectory(earlier)) {
      return new Baseline(ProjectFiles.read(earlier), List.of());
    }
    String reason =
        inGit
            ? "no revision of this repository. A shallow clone may need to fetch it first."
            : path + " is not in a Git repository.";
    throw new UnusableInputException(
        Code.UNREADABLE_INPUT, "--since " + since + " is no file, and " + reason, null, null);
  }

  /** An old copy saved elsewhere has none of its imports beside it, so it borrows today's. */
  private static ProjectFiles inPlace(ProjectFiles earlier, ProjectFiles now) {
    if (earlier.files().size() > 1
        || now.roots().size() != 1
        || !now.files().containsKey(now.roots().get(0))) {
      return earlier;
    }
    SortedMap<String, byte[]> files = new TreeMap<>(now.files());
    files.put(now.roots().get(0), Iterables.getOnlyElement(earlier.files().values()));
    return new ProjectFiles(files, now.roots());
  }

  private static @Nullable Baseline committed(String revision, Path path, Path workTree) {
    // Otherwise JGit first spends seconds measuring the file system's clock.
    FS.FileStoreAttributes.setBackground(true);
    try (Repository repository =
        new FileRepositoryBuilder().setWorkTree(workTree.toFile()).setMustExist(true).build()) {
      ObjectId id = repository.resolve(revision + "^{commit}");
      if (id == null) {
        return null;
      }
      RevCommit commit = repository.parseCommit(id);
      var tree = new GitTree(repository, commit);
      String place =
          workTree.relativize(path.toRealPath()).toString().replace(File.separatorChar, '/');
      boolean isFolder = Files.isDirectory(path);
      return new Baseline(
          isFolder || tree.read(place) != null
              ? Gatherer.gather(tree, place, isFolder).files()
              : NOTHING,
          isFolder ? ChangedFiles.between(repository, commit, null, place) : List.of());
    } catch (RevisionSyntaxException e) {
      return null;
    } catch (IOException e) {
      throw TextFiles.unreadable("--since " + revision, e);
    }
  }
}
