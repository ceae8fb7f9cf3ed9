package io.ontostream.core.questions;

import com.google.common.base.Ascii;
import io.ontostream.core.finding.Code;
import io.ontostream.events.AcceptedQuestion;
import io.ontostream.events.Problem;
import io.ontostream.events.QuestionState;
import io.ontostream.events.QuestionSuite;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each accepted question its state, in few enough bytes for one Kafka record. */
final class Suites {
  private static final int MOST_QUESTIONS = 1000;
  private static final int MOST_CHARACTERS = 400;

  private Suites() {}

  /** {@code problems} is null where the questions could not be run. */
  static QuestionSuite of(String file, List<QuestionLine> lines, @Nullable List<Problem> problems) {
    Map<Integer, Problem> byLine = new HashMap<>();
    if (problems != null) {
      problems.forEach(problem -> byLine.put(problem.getLine(), problem));
    }
    List<AcceptedQuestion> all =
        lines.stream()
            .map(
                line ->
                    problems == null
                        ? entry(line, QuestionState.UNDECIDED, "The ontology is inconsistent.")
                        : entry(line, byLine.get(line.line())))
            .sorted(Comparator.comparing(AcceptedQuestion::getState))
            .toList();
    return new QuestionSuite(
        file,
        all.size(),
        (int) all.stream().filter(each -> each.getState() == QuestionState.HOLDS).count(),
        all.stream().limit(MOST_QUESTIONS).toList());
  }

  private static AcceptedQuestion entry(QuestionLine line, @Nullable Problem problem) {
    if (problem == null) {
      return entry(line, QuestionState.HOLDS, "");
    }
    QuestionState state =
        switch (Code.valueOf(problem.getCode())) {
          case UNDECIDED -> QuestionState.UNDECIDED;
          case UNREAD_QUESTION -> QuestionState.UNREAD;
          default -> QuestionState.BROKEN;
        };
    return entry(line, state, problem.getMessage());
  }

  private static AcceptedQuestion entry(QuestionLine line, QuestionState state, String message) {
    return new AcceptedQuestion(
        cut(line.text()), line.line(), state, cut(message), cut(line.answer()));
  }

  private static String cut(String text) {
    return Ascii.truncate(text, MOST_CHARACTERS, "…");
  }
}
