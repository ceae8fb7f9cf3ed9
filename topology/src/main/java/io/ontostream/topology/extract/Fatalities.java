package io.ontostream.topology.extract;

import io.ontostream.events.Revision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;

/**
 * Counts how often this process has died while it extracted a commit. The count is a file that is
 * there for as long as the work runs: a store would roll back with the crash, and could not tell a
 * death from a rebalance.
 */
record Fatalities(Path folder) {
  /** One death may be anything's doing, and so may a second. */
  private static final int LIMIT = 3;

  /** A commit that is not tried again. */
  static final class FatalCommitException extends IOException {
    FatalCommitException(long deaths) {
      super(
          ("The extractor's process died %d times while it worked on this commit, most likely for"
                  + " lack of memory. Give it more, or make the commit smaller, and publish again.")
              .formatted(deaths));
    }
  }

  /** The file has a byte for each attempt that did not end. */
  long of(Revision revision) {
    return file(revision).toFile().length();
  }

  <T> T watch(Revision revision, Callable<T> extraction) throws Exception {
    long deaths = of(revision);
    Path file = file(revision);
    try {
      if (deaths >= LIMIT) {
        throw new FatalCommitException(deaths);
      }
      Files.createDirectories(folder);
      Files.write(file, new byte[] {'x'}, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      return extraction.call();
    } finally {
      Files.deleteIfExists(file);
    }
  }

  private Path file(Revision revision) {
    return folder.resolve(
        "%s-%d-%d"
            .formatted(revision.getProject(), revision.getSerial(), revision.getReceivedAt()));
  }
}
