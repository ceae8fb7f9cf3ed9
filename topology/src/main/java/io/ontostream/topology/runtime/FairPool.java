package io.ontostream.topology.runtime;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Threads that projects take turns on, for work that must stay off the stream thread.
 *
 * <p>The next job is that of the project with the fewest running. Nothing tells a slow job from a
 * quick one before it runs, so a job keeps its slot for only a second against a project that has
 * nothing running: that project then gets a spare thread.
 */
public final class FairPool implements AutoCloseable {
  private static final Duration QUICK = Duration.ofSeconds(1);

  /** A slow job may need this much, so the heap bounds the spare threads. */
  private static final long BYTES_A_SPARE = 128L << 20;

  private static final int MAX_SPARES = 64;
  private static final int MAX_ASIDE = 512;

  private final Executor threads;
  private final int slots;
  private final int spares;

  /** In the order of the projects' turns. */
  private final Map<String, Queue<FutureTask<?>>> waiting = new LinkedHashMap<>();

  private final Map<FutureTask<?>, Long> startedAt = new HashMap<>();
  private final Multiset<String> running = HashMultiset.create();
  private final Semaphore placesAside = new Semaphore(MAX_ASIDE);
  private boolean reminderIsSet;

  public FairPool(Executor threads, int slots, int spares) {
    this.threads = threads;
    this.slots = slots;
    this.spares = spares;
  }

  /** A slot for each core, and two so that jobs that wait for the disk leave none idle. */
  public static FairPool forCores(String name) {
    Runtime runtime = Runtime.getRuntime();
    int spares = (int) Math.min(MAX_SPARES, runtime.maxMemory() / BYTES_A_SPARE);
    return new FairPool(Threads.unbounded(name), runtime.availableProcessors() + 2, spares);
  }

  public static FairPool fixed(String name, int slots) {
    return new FairPool(Threads.unbounded(name), slots, 0);
  }

  public int slots() {
    return slots;
  }

  /** Cancelling the future interrupts the work. */
  public synchronized <T> Future<T> submit(String project, Callable<T> work) {
    var job = new FutureTask<>(work);
    waiting.computeIfAbsent(project, absent -> new ArrayDeque<>()).add(job);
    dispatch();
    return job;
  }

  /** Lets one of the project's jobs wait for something else, while another has its slot. */
  public <T> T aside(String project, Supplier<T> slow) {
    if (!placesAside.tryAcquire()) {
      return slow.get();
    }
    synchronized (this) {
      running.remove(project);
      dispatch();
    }
    try {
      return slow.get();
    } finally {
      synchronized (this) {
        running.add(project);
      }
      placesAside.release();
    }
  }

  private synchronized void dispatch() {
    while (!waiting.isEmpty()) {
      String project = Collections.min(waiting.keySet(), Comparator.comparing(running::count));
      if (running.size() >= slots && !earnsASpare(project)) {
        return;
      }
      Queue<FutureTask<?>> jobs = requireNonNull(waiting.remove(project));
      FutureTask<?> job = jobs.remove();
      if (!jobs.isEmpty()) {
        waiting.put(project, jobs);
      }
      running.add(project);
      startedAt.put(job, System.nanoTime());
      threads.execute(
          () -> {
            job.run();
            finished(project, job);
          });
    }
  }

  private boolean earnsASpare(String project) {
    if (running.contains(project) || running.size() >= slots + spares) {
      return false;
    }
    long recently = System.nanoTime() - QUICK.toNanos();
    if (startedAt.values().stream().filter(start -> start - recently > 0).count() < slots) {
      return true;
    }
    if (!reminderIsSet) {
      reminderIsSet = true;
      CompletableFuture.delayedExecutor(QUICK.toMillis() / 4, TimeUnit.MILLISECONDS, Runnable::run)
          .execute(this::remind);
    }
    return false;
  }

  private synchronized void remind() {
    reminderIsSet = false;
    dispatch();
  }

  private synchronized void finished(String project, FutureTask<?> job) {
    running.remove(project);
    startedAt.remove(job);
    dispatch();
  }

  @Override
  public synchronized void close() {
    waiting.values().forEach(jobs -> jobs.forEach(job -> job.cancel(false)));
    waiting.clear();
    startedAt.keySet().forEach(job -> job.cancel(true));
  }
}
