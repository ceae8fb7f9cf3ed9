package io.ontostream.topology.answer;

import static org.assertj.core.api.Assertions.assertThat;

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

class AnswerTablesTest {
  private final Instant now = Instant.now();
  private static final Duration RETENTION = Duration.ofDays(7);

  private final TopologyTestDriver driver =
      Driver.of(AnswerTables.topology(Driver.CATALOGUE, RETENTION, record -> {}));
  private final AnswerTables tables =
      new AnswerTables(
          driver.getWindowStore(AnswerTables.ANSWERS),
          driver.getWindowStore(AnswerTables.COMPLAINTS));

  @AfterEach
  void stop() {
    driver.close();
  }

  @Test
  void showsDeclinedQuestionsAndThoseComplainedOfInEitherOrder() {
    complain("plant", "early");
    answer("plant", "early", now, "Pump");
    answer("plant", "late", now, "Pump");
    complain("plant", "late");
    answer("plant", "helpful", now, "Pump");
    complain("neighbour", "helpful");
    answer("plant", "declined", now);
    answer("plant-2", "elsewhere", now);

    assertThat(questions(Instant.EPOCH)).containsExactlyInAnyOrder("early", "late", "declined");
  }

  @Test
  void countsAnAnswerThatIsReadTwiceOnce() {
    answer("plant", "declined", now);
    answer("plant", "declined", now);

    assertThat(tables.gaps("plant", Instant.EPOCH)).extracting(Gap::getCount).containsExactly(1);
  }

  @Test
  void forgetsWhatIsPastTheRetentionOrBeforeADeletion() {
    answer("plant", "expired", now.minus(RETENTION.multipliedBy(2)));
    answer("plant", "before", now.minusSeconds(60));
    answer("plant", "after", now);

    assertThat(questions(Instant.EPOCH)).containsExactlyInAnyOrder("before", "after");
    assertThat(questions(now.minusSeconds(30))).containsExactly("after");
  }

  /** The question is its id, and it is declined where it cites no term. */
  private void answer(String project, String id, Instant at, String... terms) {
    AnswerStatus status = terms.length == 0 ? AnswerStatus.DECLINED : AnswerStatus.ANSWERED;
    Answer answer =
        Answer.newBuilder()
            .setId(id)
            .setProject(project)
            .setQuestion(id)
            .setStatus(status)
            .setTerms(List.of(terms))
            .build();
    Driver.pipe(driver, Topics.ANSWERS, id, answer, at);
  }

  private void complain(String project, String id) {
    Driver.pipe(driver, Topics.FEEDBACK, id, new Feedback(id, project, false, ""), now);
  }

  private List<String> questions(Instant since) {
    return tables.gaps("plant", since).stream()
        .flatMap(gap -> gap.getQuestions().stream())
        .toList();
  }
}
