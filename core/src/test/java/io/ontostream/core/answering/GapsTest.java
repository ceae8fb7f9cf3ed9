package io.ontostream.core.answering;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Comment;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GapsTest {
  private static Answer answer(String interval, String torque) {
    return Answer.newBuilder()
        .setId("q")
        .setStatus(AnswerStatus.ANSWERED)
        .setTerms(List.of("Pump"))
        .setAnswer(interval)
        .setText("Grease it " + interval + ", and tighten it to " + torque + ".")
        .build();
  }

  @ParameterizedTest
  @CsvSource({"every 2000 hours, false", "every 1000 hours, true"})
  void closesAComplaintOnlyWhenTheShortAnswerChanges(String interval, boolean closed) {
    Comment complaint = new Comment();
    complaint.setHelpful(false);
    complaint.setAnswer(answer("every 2000 hours", "95 Nm"));

    assertThat(
            Gaps.question(null, List.of(), List.of(complaint), answer(interval, "96 Nm"))
                .getClosed())
        .isEqualTo(closed);
  }
}
