package io.ontostream.topology.runtime;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Futures;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings the results of slow work back to the stream thread.
 *
 * <p>A job runs on another thread and returns steps, which emit and write. The steps are played a
 * slice at a time, so transactions stay short and a large job does not hold up small ones. A job is
 * cancelled with its task and may have played only some steps, so the stores must say how to resume
 * it.
 */
public final class Jobs {
  private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);
  private static final Duration TICK = Duration.ofMillis(2);
  private static final long SLICE_NANOS = Duration.ofMillis(40).toNanos();

  private static final class Job {
    final Future<List<Runnable>> work;
    final Consumer<Throwable> recovery;
    final Runnable next;
    int played;

    Job(Future<List<Runnable>> work, Consumer<Throwable> recovery, Runnable next) {
      this.work = work;
      this.recovery = recovery;
      this.next = next;
    }
  }

  private final ProcessingContext context;
  private final Lease lease;
  private final Runnable onProgress;
  private final Map<String, Job> running = new LinkedHashMap<>();
  private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
  private @Nullable Cancellable ticks;

  Jobs(ProcessingContext context, Lease lease, Runnable onProgress) {
    this.context = context;
    this.lease = lease;
    this.onProgress = onProgress;
  }

  public boolean isRunning(String key) {
    return running.containsKey(key);
  }

  /**
   * Plays the work's steps when it is done.
   *
   * @param recovery takes the place of the remaining steps where the work or a step throws, and
   *     leaves the stores so that the job is not resumed
   * @param next runs after the steps or the recovery, when the key is free again
   */
  public void start(
      String key, Future<List<Runnable>> work, Consumer<Throwable> recovery, Runnable next) {
    running.put(key, new Job(work, recovery, next));
    if (ticks == null) {
      ticks = context.schedule(TICK, PunctuationType.WALL_CLOCK_TIME, now -> play());
    }
  }

  /** Lets a running job, from its own thread, have something done before its steps. */
  public void post(Runnable step) {
    requireWanted();
    posted.add(step);
  }

  /** Ends a job, on its own thread, whose task has moved. */
  public void requireWanted() {
    lease.require();
  }

  void cancel() {
    running.values().forEach(job -> job.work.cancel(true));
    running.clear();
  }

  private void play() {
    Map<String, Job> done =
        new LinkedHashMap<>(Maps.filterValues(running, job -> job.work.isDone()));
    for (Runnable step = posted.poll(); step != null; step = posted.poll()) {
      Failures.attempt(step, Jobs::abandon);
    }
    done.forEach(
        (key, job) ->
            Failures.attempt(() -> play(key, job, SLICE_NANOS / done.size()), Jobs::abandon));
    if (!done.isEmpty()) {
      onProgress.run();
    }
    if (running.isEmpty() && ticks != null) {
      ticks.cancel();
      ticks = null;
    }
  }

  private void play(String key, Job job, long nanos) {
    Failures.attempt(
        () -> {
          List<Runnable> steps = requireNonNull(Futures.getUnchecked(job.work));
          long start = System.nanoTime();
          while (job.played < steps.size()) {
            steps.get(job.played++).run();
            if (System.nanoTime() - start > nanos && job.played < steps.size()) {
              return;
            }
          }
          running.remove(key);
        },
        cause -> {
          running.remove(key);
          job.recovery.accept(cause);
        });
    if (!isRunning(key)) {
      job.next.run();
    }
  }

  /** To throw would restart the thread, and with it every project's work, again and again. */
  private static void abandon(Throwable cause) {
    LOG.error(
        "Work stays in the backlog, and is tried again with its project's next record", cause);
  }
}
