package io.ontostream.repositories;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.project.FileTree;
import io.ontostream.core.ontology.project.TreePaths;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/** The files of a Git commit. A symbolic link is followed only to another file of the commit. */
public final class GitTree implements FileTree {
  private static final int MOST_LINKS = 8;

  private record Entry(ObjectId id, boolean isLink) {}

  private final Repository repository;
  private final Map<String, Entry> entries = new HashMap<>();

  public GitTree(Repository repository, RevCommit commit) throws IOException {
    this.repository = repository;
    try (var walk = new TreeWalk(repository)) {
      walk.addTree(commit.getTree());
      walk.setRecursive(true);
      while (walk.next()) {
        if (!FileMode.GITLINK.equals(walk.getRawMode(0))) {
          entries.put(
              walk.getPathString(),
              new Entry(walk.getObjectId(0), FileMode.SYMLINK.equals(walk.getRawMode(0))));
        }
      }
    }
  }

  @Override
  public List<String> list(String folder, int depth) {
    return TreePaths.within(entries.keySet(), folder, depth);
  }

  @Override
  public byte @Nullable [] read(String path) {
    String next = path;
    for (int links = 0; next != null && links <= MOST_LINKS; links++) {
      Entry entry = entries.get(next);
      if (entry == null) {
        return null;
      }
      byte[] content = content(path, entry.id());
      if (!entry.isLink()) {
        return content;
      }
      next = TreePaths.resolve(TreePaths.folder(next), new String(content, UTF_8));
    }
    return null;
  }

  @Override
  public long size(String path) {
    Entry entry = entries.get(path);
    try {
      return entry == null ? 0 : repository.open(entry.id()).getSize();
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
  }

  private byte[] content(String path, ObjectId id) {
    try {
      ObjectLoader blob = repository.open(id);
      Limits.checkSize(path, blob.getSize());
      return blob.getBytes(Limits.FILE_BYTES);
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
  }
}
