package io.ontostream.topology.answer;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.answering.Gaps;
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
  private final AnswerTables tables = new AnswerTables(driver::getKeyValueStore);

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

    assertThat(gaps(Instant.EPOCH)).extracting(Gap::getCount).containsExactly(1);
  }

  @Test
  void forgetsWhatIsPastTheRetentionOrBeforeADeletion() {
    answer("plant", "expired", now.minus(RETENTION.multipliedBy(2)));
    answer("plant", "before", now.minusSeconds(60));
    answer("plant", "after", now);

    assertThat(questions(Instant.EPOCH)).containsExactlyInAnyOrder("before", "after");
    assertThat(questions(now.minusSeconds(30))).containsExactly("after");
  }

  @Test
  void countsARepeatedQuestionInOneRowUntilItIsAnswered() {
    for (int time = 3; time > 0; time--) {
      send("plant", "id-" + time, time == 1 ? "How  HEAVY?" : "How heavy?", now.minusSeconds(time));
    }
    assertThat(gaps(Instant.EPOCH))
        .singleElement()
        .extracting(Gap::getCount, gap -> gap.getQuestions().size())
        .containsExactly(3, 1);
    assertThat(gaps(now.minusSeconds(1))).extracting(Gap::getCount).containsExactly(1);

    send("plant", "mended", "How heavy?", now, "Pump");

    assertThat(gaps(Instant.EPOCH)).isEmpty();
  }

  @Test
  void keepsAComplaintOpenWhileTheAnswerStaysTheSame() {
    answer("plant", "wrong", now.minusSeconds(1), "Pump");
    complain("plant", "wrong");
    Answer again = reply("plant", "recheck", "wrong", "Pump");

    Driver.pipe(driver, Topics.RECHECKS, "recheck", again, now);
    assertThat(questions(Instant.EPOCH)).containsExactly("wrong");

    again.setText("Something else.");
    Driver.pipe(driver, Topics.RECHECKS, "recheck", again, now);
    assertThat(questions(Instant.EPOCH)).isEmpty();
  }

  private List<Gap> gaps(Instant since) {
    return Gaps.report(
        tables.histories("plant", since.toEpochMilli()).stream()
            .map(AnswerTables.History::question)
            .toList());
  }

  /** The question is its id, and it is declined where it cites no term. */
  private void answer(String project, String id, Instant at, String... terms) {
    send(project, id, id, at, terms);
  }

  private void send(String project, String id, String question, Instant at, String... terms) {
    Driver.pipe(driver, Topics.ANSWERS, id, reply(project, id, question, terms), at);
  }

  private static Answer reply(String project, String id, String question, String... terms) {
    AnswerStatus status = terms.length == 0 ? AnswerStatus.DECLINED : AnswerStatus.ANSWERED;
    return Answer.newBuilder()
        .setId(id)
        .setProject(project)
        .setQuestion(question)
        .setStatus(status)
        .setTerms(List.of(terms))
        .build();
  }

  private void complain(String project, String id) {
    Driver.pipe(driver, Topics.FEEDBACK, id, new Feedback(id, project, false, ""), now);
  }

  private List<String> questions(Instant since) {
    return gaps(since).stream().flatMap(gap -> gap.getQuestions().stream()).toList();
  }
}
