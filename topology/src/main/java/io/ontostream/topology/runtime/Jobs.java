package io.ontostream.topology.runtime;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/**
 * Brings the results of slow work back to the stream thread.
 *
 * <p>A job runs on another thread and returns steps, which emit and write. The steps are played a
 * slice at a time, so transactions stay short and a large job does not hold up small ones. A job
 * dies with its task and may have played only some steps, so the store must say how to resume it.
 */
public final class Jobs {
  private static final Duration TICK = Duration.ofMillis(2);
  private static final long SLICE_NANOS = Duration.ofMillis(40).toNanos();

  private final ProcessingContext context;

  private final Map<String, CompletableFuture<Queue<Runnable>>> running = new LinkedHashMap<>();
  private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
  private @Nullable Cancellable ticks;

  Jobs(ProcessingContext context) {
    this.context = context;
  }

  public boolean isRunning(String key) {
    return running.containsKey(key);
  }

  /** The key is free again when the last step starts, so that step can start the next job. */
  public void start(String key, CompletableFuture<List<Runnable>> steps) {
    running.put(key, steps.thenApply(ArrayDeque::new));
    if (ticks == null) {
      ticks = context.schedule(TICK, PunctuationType.WALL_CLOCK_TIME, now -> play());
    }
  }

  /** Lets a running job, from its own thread, have something done before its steps. */
  public void post(Runnable step) {
    posted.add(step);
  }

  private void play() {
    List<String> done =
        running.entrySet().stream()
            .filter(job -> job.getValue().isDone())
            .map(Map.Entry::getKey)
            .toList();
    for (Runnable step = posted.poll(); step != null; step = posted.poll()) {
      step.run();
    }
    done.forEach(key -> play(key, SLICE_NANOS / done.size()));
    if (running.isEmpty() && ticks != null) {
      ticks.cancel();
      ticks = null;
    }
  }

  private void play(String key, long nanos) {
    Queue<Runnable> steps = requireNonNull(running.get(key)).join();

    long start = System.nanoTime();
    while (steps.size() > 1) {
      steps.remove().run();
      if (System.nanoTime() - start > nanos) {
        return;
      }
    }
    running.remove(key);
    steps.forEach(Runnable::run);
  }
}
