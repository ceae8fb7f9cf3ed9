package io.ontostream.core.reasoning.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.core.ontology.axioms.Axioms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.semanticweb.owlapi.model.OWLAxiom;

class IsolationTest {
  private static final Duration AMPLE = Duration.ofMinutes(5);
  private static final String HERE = "done in " + ProcessHandle.current().pid();

  private final Isolation isolation =
      new Isolation(
          Duration.ofMillis(10),
          List.of(
              new ReasonerProcesses(1, 48, Duration.ofMinutes(1), false),
              new ReasonerProcesses(1, 160, AMPLE, false)));

  /** Holds so many megabytes, and needs a turn of so long. */
  private record Work(int megabytes, Duration turn) implements Errand<String> {
    @Override
    public String run(Duration allowed) {
      if (allowed.compareTo(turn) < 0) {
        Uninterruptibles.sleepUninterruptibly(allowed);
        return "unfinished";
      }
      List<byte[]> held = new ArrayList<>();
      while (held.size() < megabytes) {
        held.add(new byte[1 << 20]);
      }
      return "done in " + ProcessHandle.current().pid();
    }

    @Override
    public boolean isFinal(String result) {
      return result.startsWith("done");
    }

    @Override
    public String lost(String reason) {
      return reason;
    }
  }

  @Test
  void keepsQuickWorkInThisProcess() {
    assertThat(isolation.inTurns(new Work(1, Duration.ZERO), List.of(), AMPLE)).isEqualTo(HERE);
  }

  @Test
  void movesWorkOnUntilItHasTheTimeAndTheMemory() {
    assertThat(isolation.inTurns(new Work(80, Duration.ofSeconds(1)), List.of(), AMPLE))
        .startsWith("done")
        .isNotEqualTo(HERE);
  }

  @Test
  void outlivesWorkThatWouldFillAnyHeap() {
    List<OWLAxiom> manyPairs =
        List.of(
            Axioms.FACTORY.getOWLDisjointClassesAxiom(
                IntStream.range(0, 500)
                    .mapToObj(number -> Axioms.FACTORY.getOWLClass("urn:class:" + number))));

    assertThat(isolation.inTurns(new Work(Integer.MAX_VALUE, Duration.ZERO), manyPairs, AMPLE))
        .contains("ran out of memory", "160 MB");
  }

  @Test
  void stopsWaitingForWorkThatHeedsNoDeadline() throws Exception {
    var process = new ReasonerProcess(48, true);
    try {
      assertThat(
              process
                  .attempt(new Work(0, AMPLE.multipliedBy(2)), AMPLE, Duration.ofMillis(100))
                  .result())
          .contains("did not finish");
    } finally {
      process.kill();
    }
  }
}
