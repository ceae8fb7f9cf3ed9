package io.ontostream.repositories;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One change to send to {@code ontology.changes}. Its id is its own, not the commit's hash, so that
 * a force-push back to an earlier commit counts again.
 *
 * @param commit null for the deletion of the ref
 * @param path the registered path when it was planned
 * @param branch the host's name for its line; null where it gets no status
 */
record Publication(
    String id,
    String ref,
    @Nullable String commit,
    @Nullable String base,
    String path,
    @Nullable String branch) {
  static Publication of(
      String ref,
      @Nullable String commit,
      @Nullable String base,
      String path,
      @Nullable String branch) {
    return new Publication(UUID.randomUUID().toString(), ref, commit, base, path, branch);
  }
}
