package io.ontostream.topology.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.ontostream.events.Misalignment;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.Driver;
import io.ontostream.topology.HeldThreads;
import io.ontostream.topology.Plant;
import io.ontostream.topology.inject.InjectorApplication;
import io.ontostream.topology.runtime.Application;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reviewer, the questioner and the injector. */
class TermApplicationsTest {
  private static TermEvent pump;

  @BeforeAll
  static void extract(@TempDir Path folder) {
    pump = Plant.pump(Plant.FAULTY, folder);
  }

  @Test
  void aTermGetsItsFindingsAndThenItsQuestions() {
    TermEvent found = review(pump);
    ReviewedTerm reviewed = question(found);

    assertThat(found.getFindings().get(0).getCodes()).contains("MISUSED_OPERATOR");
    assertThat(reviewed.getFindings()).isEqualTo(found.getFindings());
    assertThat(reviewed.getQuestions()).isNotEmpty();
    assertThat(reviewed.getSerial()).isEqualTo(pump.getSerial());
  }

  @Test
  void aTermThatCannotBeReadStillReachesTheTallyAsUndecided() {
    TermEvent damaged = TermEvent.newBuilder(pump).build();
    damaged.getContent().setAxioms(List.of("SubClassOf("));

    TermEvent found = review(damaged);
    ReviewedTerm reviewed = question(found);

    assertThat(found.getUndecided()).startsWith("The reviewer failed");
    assertThat(reviewed.getUndecided()).startsWith("The questioner failed");
    assertThat(reviewed.getContent()).isEqualTo(damaged.getContent());
  }

  @Test
  void faultsArePlantedOnlyWhereTheProjectOptedIn() {
    try (var injector =
        new Driver(threads -> new InjectorApplication(Driver.CATALOGUE, threads.pool(1)))) {
      injector.send(Topics.TERMS, "", pump);
      injector.send(
          Topics.TERMS,
          "",
          TermEvent.newBuilder(pump).setProject("willing").setInject(true).build());
      injector.settle();

      assertThat(injector.values(Topics.MISALIGNMENTS))
          .extracting(Misalignment::getProject)
          .containsExactly("willing");
    }
  }

  private static TermEvent review(TermEvent term) {
    return through(
        threads -> new ReviewerApplication(Driver.CATALOGUE, threads.pool(1)),
        Topics.TERMS,
        term,
        Topics.FINDINGS);
  }

  private static ReviewedTerm question(TermEvent term) {
    return through(
        threads -> new QuestionerApplication(Driver.CATALOGUE, threads.pool(1)),
        Topics.FINDINGS,
        term,
        Topics.COMPETENCY_QUESTIONS);
  }

  /** The term is parked, and the application restarts before it is worked on. */
  private static <V extends SpecificRecord> V through(
      Function<HeldThreads, Application> application,
      Topic<TermEvent> from,
      TermEvent term,
      Topic<V> to) {
    try (var driver = new Driver(application)) {
      driver.send(from, term.getProject() + "/" + term.getFingerprint(), term);
      driver.restart();
      driver.settle();
      return Iterables.getOnlyElement(driver.values(to));
    }
  }
}
