package io.ontostream.topology.runtime;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Pools for work that must stay off the stream thread. */
public final class Threads {
  /** Parsers and reasoners recurse as deep as an expression is nested. */
  private static final long STACK_BYTES = 16L << 20;

  private Threads() {}

  public static ExecutorService pool(String name, int size) {
    var count = new AtomicInteger();
    return Executors.newFixedThreadPool(
        size,
        work -> {
          var thread = new Thread(null, work, name + "-" + count.incrementAndGet(), STACK_BYTES);
          thread.setDaemon(true);
          return thread;
        });
  }

  /** Enough threads that a few slow jobs leave room for the quick ones. */
  public static ExecutorService pool(String name) {
    return pool(name, Runtime.getRuntime().availableProcessors() + 2);
  }
}
