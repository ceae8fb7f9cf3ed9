package io.ontostream.topology.runtime;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/** Pools for work that must stay off the stream thread. */
public final class Threads {
  /** Parsers and reasoners recurse as deep as an expression is nested. */
  private static final long STACK_BYTES = 16L << 20;

  private Threads() {}

  public static ExecutorService pool(String name, int size) {
    return Executors.newFixedThreadPool(size, named(name));
  }

  /** For a caller that bounds its jobs itself. Idle threads end, so it needs no closing. */
  public static Executor unbounded(String name) {
    return Executors.newCachedThreadPool(named(name));
  }

  static ThreadFactory named(String name) {
    var count = new AtomicInteger();
    return work -> {
      var thread = new Thread(null, work, name + "-" + count.incrementAndGet(), STACK_BYTES);
      thread.setDaemon(true);
      return thread;
    };
  }
}
