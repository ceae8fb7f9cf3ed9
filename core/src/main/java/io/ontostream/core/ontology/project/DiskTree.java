package io.ontostream.core.ontology.project;

import static java.util.Objects.requireNonNull;

import io.ontostream.core.ontology.input.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files under a folder. A symbolic link is followed only while it stays under that folder. */
public record DiskTree(Path root) implements FileTree {
  /** On a CI runner, Git's settings hold a token. What git-annex stores is the project's own. */
  private static final Pattern GIT_FOLDER = Pattern.compile("(?i)(?:^|/)\\.git(?:$|/(?!annex/))");

  @Override
  public List<String> list(String folder, int depth) {
    Path start = root.resolve(folder);
    List<String> paths = new ArrayList<>();
    try {
      Files.walkFileTree(
          start,
          Set.of(),
          depth,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path each, BasicFileAttributes attributes) {
              return !each.equals(start) && TreePaths.isIgnored(each.getFileName().toString())
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (Files.isRegularFile(file)) {
                paths.add(path(file));
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
              // Other people's folders often lie beside a file; within a project, none may be
              // closed.
              if (depth == Integer.MAX_VALUE && !TreePaths.isIgnored(TreePaths.name(path(file)))) {
                throw e;
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw TextFiles.unreadable(e instanceof FileSystemException at ? at.getFile() : folder, e);
    }
    Collections.sort(paths);
    return paths;
  }

  @Override
  public byte @Nullable [] read(String path) {
    try {
      Path file = root.resolve(path);
      return Files.isRegularFile(file) && holds(file) ? TextFiles.bytes(path, file) : null;
    } catch (InvalidPathException e) {
      return null;
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
  }

  @Override
  public long size(String path) {
    return root.resolve(path).toFile().length();
  }

  /** Whether a file, which need not exist yet, lies in the tree once its links are followed. */
  public boolean holds(Path file) throws IOException {
    if (!Files.exists(file)) {
      return !Files.isSymbolicLink(file)
          && holds(requireNonNull(file.toAbsolutePath().getParent()));
    }
    Path real = file.toRealPath();
    return real.startsWith(root) && !GIT_FOLDER.matcher(path(real)).find();
  }

  public String path(Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
