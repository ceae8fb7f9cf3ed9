package io.ontostream.core.ontology.project;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The files that a project may read: a folder, a Git commit or a change event. Paths start at the
 * tree's root, which is "", and have forward slashes.
 */
public interface FileTree {
  /** The files in a folder and in those below it, to a depth; 1 gives the folder's own. */
  List<String> list(String folder, int depth);

  /** A file's content; null where the tree has no such file. */
  byte @Nullable [] read(String path);

  /** The size of a listed file, which a tree may know without reading it. */
  default long size(String path) {
    byte[] content = read(path);
    return content == null ? 0 : content.length;
  }

  static FileTree of(Map<String, byte[]> files) {
    return new FileTree() {
      @Override
      public List<String> list(String folder, int depth) {
        return TreePaths.within(files.keySet(), folder, depth);
      }

      @Override
      public byte @Nullable [] read(String path) {
        return files.get(path);
      }
    };
  }
}
