package io.ontostream.topology.answer;

import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Feedback;
import io.ontostream.events.Gap;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.Driver;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.kafka.streams.TopologyTestDriver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;
class AnswerTablesTest {
  private static final Instant NOW = Instant.now();
  private static final Duration RETENTION = Duration.ofDays(7);

  private final TopologyTestDriver driver =
      Driver.of(AnswerTables.topology(Driver.CATALOGUE, RETENTION, record -> {}));
  private final AnswerTables tables =
      new AnswerTables(driver.getWindowStore(AnswerTables.ANSWERS), driver.getWindowStore(AnswerTables.COMPLAINTS));

  @AfterEach
  void stop() {
    driver.close();
  }

  @Test
  void showsDeclinedQuestionsAndThoseComplainedOfInEitherOrder() {
    complain("plant", "early");
    answer("plant", "early", NOW, "Pump");
    answer("plant", "late", NOW, "Pump");
    complain("plant", "late");
    answer("plant", "helpful", NOW, "Pump");
    complain("neighbour", "helpful");
    answer("plant", "declined", NOW);
    answer("plant-2", "elsewhere", NOW);

    assertThat(questions(Instant.EPOCH)).containsExactlyInAnyOrder("early", "late", "declined");
  }

  @Test
  void countsAnAnswerThatIsReadTwiceOnce() {
    answer("plant", "declined", NOW);
    answer("plant", "declined", NOW);

    assertThat(tables.gaps("plant", Instant.EPOCH)).extracting(Gap::getCount).containsExactly(1);
  }

  @Test
  void forgetsWhatIsPastTheRetentionOrBeforeADeletion() {
    answer("plant", "expired", NOW.minus(RETENTION.multipliedBy(2)));
    answer("plant", "before", NOW.minusSeconds(60));
    answer("plant", "after", NOW);

    assertThat(questions(Instant.EPOCH)).containsExactlyInAnyOrder("before", "after");
    assertThat(questions(NOW.minusSeconds(30))).containsExactly("after");
  }

  /** The question is its id, and it is declined where it cites no term. */
  private void answer(String project, String id, Instant at, String... terms) {
    AnswerStatus status = terms.length == 0 ? AnswerStatus.DECLINED : AnswerStatus.ANSWERED;
    Answer answer = Answer.newBuilder().setId(id).setProject(project).setQuestion(id).setStatus(status).setTerms(List.of(terms)).build();
    Driver.pipe(driver, Topics.ANSWERS, id, answer, at);
  }

  private void complain(String project, String id) {
    Driver.pipe(driver, Topics.FEEDBACK, id, new Feedback(id, project, false, ""), NOW);
  }

  private List<String> questions(Instant since) {
    return tables.gaps("plant", since).stream().flatMap(gap -> gap.getQuestions().stream()).toList();
  }
}
