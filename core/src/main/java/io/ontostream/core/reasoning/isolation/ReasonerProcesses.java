package io.ontostream.core.reasoning.isolation;

import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/** A few processes of one size, which errands get in the order of asking. */
final class ReasonerProcesses {
  /** To send the axioms and the result, on a busy machine. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private final Semaphore places;
  private final long megabytes;
  private final Duration turn;
  private final boolean keptWarm;
  private final Deque<ReasonerProcess> idle = new ConcurrentLinkedDeque<>();

  /** A process that is not kept warm ends with its errand, and so gives its memory back. */
  ReasonerProcesses(int count, long megabytes, Duration turn, boolean keptWarm) {
    this.places = new Semaphore(count, true);
    this.megabytes = megabytes;
    this.turn = turn;
    this.keptWarm = keptWarm;
  }

  long megabytes() {
    return megabytes;
  }

  Duration turn() {
    return turn;
  }

  /** The last attempt is worth a longer wait for what the errand has settled. */
  <T extends Serializable> ReasonerProcess.Attempt<T> attempt(
      Errand<T> errand, Duration allowed, boolean last) throws IOException, InterruptedException {
    places.acquire();
    ReasonerProcess process = null;
    try {
      process = warmOrNew();
      Duration patience = allowed.plus(GRACE).plus(last ? allowed.dividedBy(2) : Duration.ZERO);
      ReasonerProcess.Attempt<T> attempt = process.attempt(errand, allowed, patience);
      // Where time ran out, HermiT may still be loading.
      if (keptWarm && attempt.result() != null && !attempt.ranOut()) {
        idle.push(process);
        process = null;
      }
      return attempt;
    } finally {
      if (process != null) {
        process.kill();
      }
      places.release();
    }
  }

  private ReasonerProcess warmOrNew() throws IOException {
    ReasonerProcess warm = idle.poll();
    return warm != null && warm.isAlive() ? warm : new ReasonerProcess(megabytes, keptWarm);
  }
}
