package io.ontostream.core.reasoning;

import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** A moment after which a reasoner is stopped. */
final class Deadline {
  private static final long NAG_NANOS = Duration.ofMillis(10).toNanos();
  private static final ScheduledThreadPoolExecutor ALARMS =
      new ScheduledThreadPoolExecutor(
          1, new ThreadFactoryBuilder().setDaemon(true).setNameFormat("deadlines").build());

  static {
    ALARMS.setRemoveOnCancelPolicy(true);
  }

  private final Duration allowed;
  private final long start = System.nanoTime();

  Deadline(Duration allowed) {
    this.allowed = allowed;
  }

  /** A deadline that starts now, and allows one of so many parts of this one's time. */
  Deadline share(int parts) {
    return new Deadline(allowed.dividedBy(parts));
  }

  /** A deadline that starts now, and ends after so long or with this one. */
  Deadline within(Duration longest) {
    return new Deadline(Comparators.min(longest, Duration.ofNanos(Math.max(0, nanosLeft()))));
  }

  boolean passed() {
    return nanosLeft() <= 0;
  }

  <T> T run(OWLReasoner reasoner, Supplier<T> work) throws GaveUp {
    if (passed()) {
      throw timeout();
    }
    // HermiT's own timeout is no deadline, and it forgets a single interrupt between two tasks.
    Future<?> alarm =
        ALARMS.scheduleAtFixedRate(
            reasoner::interrupt, nanosLeft(), NAG_NANOS, TimeUnit.NANOSECONDS);
    try {
      return work.get();
    } catch (RuntimeException | StackOverflowError failure) {
      throw passed() ? timeout() : GaveUp.on(failure);
    } finally {
      alarm.cancel(false);
    }
  }

  /** For work that cannot be interrupted: when time is up, it is left to end on its own thread. */
  <T> T await(Callable<T> work) throws GaveUp {
    if (passed()) {
      throw timeout();
    }
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(task, "reasoner-loading");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(nanosLeft(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException failure) {
      throw GaveUp.on(Objects.requireNonNullElse(failure.getCause(), failure));
    } catch (TimeoutException late) {
      throw timeout();
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new GaveUp("it was stopped");
    }
  }

  GaveUp timeout() {
    return new GaveUp("it did not finish in " + allowed.toSeconds() + " s");
  }

  private long nanosLeft() {
    return allowed.toNanos() - (System.nanoTime() - start);
  }
}
