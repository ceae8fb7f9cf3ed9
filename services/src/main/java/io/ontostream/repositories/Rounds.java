package io.ontostream.repositories;

import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.events.Stage;
import io.ontostream.gateway.state.Projects;
import io.ontostream.topology.runtime.Service;
import io.ontostream.topology.runtime.Threads;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;

/** One repository's thread. It wakes for each poll, each webhook and each review that closes. */
final class Rounds implements Service {
  private static final Duration READY_POLL = Duration.ofMillis(50);
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

  private final Semaphore reasons = new Semaphore(1);
  private final AtomicBoolean prompted = new AtomicBoolean(true);
  private final ExecutorService thread;
  private final Runnable unsubscribe;
  private final Future<?> running;

  /** Takes over the tracker, and closes it. */
  Rounds(Registration registration, Tracker tracker, Projects projects) {
    this.unsubscribe =
        projects.subscribe(
            revision -> {
              if (revision.getStage() == Stage.CLOSED
                  && revision.getProject().equals(registration.project())) {
                reasons.release();
              }
            });
    this.thread = Threads.pool("repository-" + registration.project(), 1);
    this.running =
        thread.submit(
            () -> {
              try (tracker) {
                while (!projects.isReady()) {
                  Thread.sleep(READY_POLL.toMillis());
                }
                repeat(tracker, registration.poll());
              }
              return null;
            });
  }

  /** Asks for a fetch. However many prompts come during one round, they cause one more. */
  void prompt() {
    prompted.set(true);
    reasons.release();
  }

  private void repeat(Tracker tracker, Duration poll) throws InterruptedException {
    long nextPoll = System.nanoTime();
    while (!thread.isShutdown()) {
      if (reasons.tryAcquire(nextPoll - System.nanoTime(), TimeUnit.NANOSECONDS)) {
        reasons.drainPermits();
      }
      if (prompted.getAndSet(false) || nextPoll - System.nanoTime() <= 0) {
        tracker.fetch();
        nextPoll = System.nanoTime() + poll.toNanos();
      }
      tracker.catchUp();
      // What is owed goes out when the host's pause ends, however rare the polls are.
      long pause = tracker.pause().toNanos();
      if (pause > 0 && nextPoll - System.nanoTime() > pause) {
        nextPoll = System.nanoTime() + pause;
      }
    }
  }

  @Override
  public boolean isAlive() {
    return !running.isDone();
  }

  @Override
  public void close() {
    unsubscribe.run();
    thread.shutdownNow();
    if (!Uninterruptibles.awaitTerminationUninterruptibly(thread, TIME_TO_STOP)) {
      LoggerFactory.getLogger(Rounds.class).debug("A fetch is still under way, and is abandoned.");
    }
  }
}
