package io.ontostream.core.ontology.project;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paths within a {@link FileTree}. */
public final class TreePaths {
  private TreePaths() {}

  public static String folder(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Follows a relative path from a folder; null where it is absolute or leaves the tree. */
  public static @Nullable String resolve(String folder, String relative) {
    if (relative.startsWith("/") || relative.contains(":")) {
      return null;
    }
    Deque<String> steps = new ArrayDeque<>();
    for (String step :
        Splitter.on(CharMatcher.anyOf("/\\")).omitEmptyStrings().split(folder + "/" + relative)) {
      if (step.equals("..")) {
        if (steps.pollLast() == null) {
          return null;
        }
      } else if (!step.equals(".")) {
        steps.add(step);
      }
    }
    return String.join("/", steps);
  }

  /** The folder, then each one above it. */
  public static List<String> upwards(String folder) {
    List<String> folders = new ArrayList<>();
    for (String each = folder; !each.isEmpty(); each = folder(each)) {
      folders.add(each);
    }
    folders.add("");
    return folders;
  }

  /** The deepest folder that is or holds each of these. */
  public static String common(Collection<String> folders) {
    return upwards(folders.stream().findFirst().orElse("")).stream()
        .filter(
            above -> folders.stream().allMatch(each -> each.equals(above) || holds(above, each)))
        .findFirst()
        .orElse("");
  }

  /** The path as seen from a folder that is or holds it. */
  public static String from(String folder, String path) {
    return folder.isEmpty() ? path : path.substring(Math.min(folder.length() + 1, path.length()));
  }

  public static boolean holds(String folder, String path) {
    return folder.isEmpty() || path.startsWith(folder + "/");
  }

  /** Those of the paths that lie in a folder, to a depth, sorted. */
  public static List<String> within(Collection<String> paths, String folder, int depth) {
    return paths.stream()
        .filter(
            path -> holds(folder, path) && CharMatcher.is('/').countIn(from(folder, path)) < depth)
        .sorted()
        .toList();
  }

  /** Hidden files and what build tools make are no part of a project. */
  public static boolean isIgnored(String name) {
    return name.startsWith(".")
        || name.equals("node_modules")
        || name.equals("target")
        || name.equals("__MACOSX");
  }

  /** The first file that a relative path leads to, from a folder or from one above it. */
  public static @Nullable String nearest(FileTree tree, String folder, String relative) {
    return upwards(folder).stream()
        .map(each -> resolve(each, relative))
        .filter(path -> path != null && tree.read(path) != null)
        .findFirst()
        .orElse(null);
  }
}
