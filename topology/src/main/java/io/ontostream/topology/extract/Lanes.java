package io.ontostream.topology.extract;

import io.ontostream.topology.runtime.Threads;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;

/** Large commits take turns, which bounds memory, and small ones never wait for them. */
final class Lanes {
  private final ExecutorService small;
  private final ExecutorService large;

  Lanes(String name) {
    this.small = Threads.pool(name);
    this.large = Threads.pool(name + "-large", 1);
  }

  Executor of(boolean isLarge) {
    return isLarge ? large : small;
  }

  void close() {
    small.shutdownNow();
    large.shutdownNow();
  }
}
