package io.ontostream.core.reasoning.isolation;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * Where a server's reasoning runs. Nothing tells hard work from easy beforehand, so each errand
 * starts in the cheapest place that is safe, and starts again in the next when its turn there runs
 * out. Easy work thus never queues behind hard work, and the time in a queue is not counted.
 */
public final class Isolation {
  /** Too short for a search to fill much of the server's heap. */
  private static final Duration TURN_HERE = Duration.ofSeconds(2);

  /** As long as a term's question may take, so that none queues for a large process. */
  private static final Duration SHORT_TURN = Duration.ofSeconds(5);

  /** As long as a classification may take, unless its project allows more. */
  private static final Duration USUAL_TURN = Duration.ofSeconds(60);

  private static final int SMALL_MEGABYTES = 256;

  /** There is a second large process only where each can have this much. */
  private static final int AMPLE_MEGABYTES = 4096;

  private static volatile @Nullable Isolation installed;

  private final Duration turnHere;
  private final List<ReasonerProcesses> pools;

  Isolation(Duration turnHere, List<ReasonerProcesses> pools) {
    this.turnHere = turnHere;
    this.pools = pools;
  }

  /**
   * For a process that serves several projects. A command needs none of this, since its reasoners
   * end with it.
   */
  public static synchronized void turnOn() {
    if (installed == null) {
      int cores = Runtime.getRuntime().availableProcessors();
      long half = Math.max(SMALL_MEGABYTES, Runtime.getRuntime().maxMemory() >> 21);
      int small = (int) Math.max(2, Math.min(cores, half / 2 / SMALL_MEGABYTES));
      int large = (int) Math.max(1, Math.min(cores / 2, half / AMPLE_MEGABYTES));
      installed =
          new Isolation(
              TURN_HERE,
              List.of(
                  new ReasonerProcesses(small, SMALL_MEGABYTES, SHORT_TURN, true),
                  new ReasonerProcesses(large, half / large, USUAL_TURN, false),
                  new ReasonerProcesses(1, half, Duration.ofDays(1), false)));
    }
  }

  /** {@code axioms} are those that the errand gives HermiT. */
  public static <T extends Serializable> T run(
      Errand<T> errand, Collection<OWLAxiom> axioms, Duration allowed) {
    Isolation isolation = installed;
    return isolation == null ? errand.run(allowed) : isolation.inTurns(errand, axioms, allowed);
  }

  <T extends Serializable> T inTurns(
      Errand<T> errand, Collection<OWLAxiom> axioms, Duration allowed) {
    if (LoadingCost.isBounded(axioms)) {
      Stopwatch time = Stopwatch.createStarted();
      T result = errand.run(Comparators.min(turnHere, allowed));
      if (errand.isFinal(result) || time.elapsed().compareTo(turnHere) < 0) {
        return result;
      }
    }
    try {
      return inProcesses(errand, allowed);
    } catch (IOException e) {
      return errand.lost("no process could be started for it (" + e.getMessage() + ")");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return errand.lost("it was stopped");
    }
  }

  private <T extends Serializable> T inProcesses(Errand<T> errand, Duration allowed)
      throws IOException, InterruptedException {
    long tooSmall = 0;
    for (ReasonerProcesses pool : pools) {
      if (pool.megabytes() > tooSmall) {
        boolean whole = allowed.compareTo(pool.turn()) <= 0;
        ReasonerProcess.Attempt<T> attempt =
            pool.attempt(errand, whole ? allowed : pool.turn(), whole);
        if (attempt.result() == null) {
          tooSmall = pool.megabytes();
        } else if (whole || !attempt.ranOut() || errand.isFinal(attempt.result())) {
          return attempt.result();
        }
      }
    }
    return errand.lost(
        "it ran out of memory (it had %,d MB, which grows with the server's -Xmx)"
            .formatted(tooSmall));
  }
}
