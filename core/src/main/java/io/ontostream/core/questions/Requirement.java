package io.ontostream.core.questions;

import io.ontostream.core.query.GraphQuestions;
import io.ontostream.core.query.Result;
import io.ontostream.core.query.axioms.Replies;
import io.ontostream.events.Reply;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How an ontology fares with a question that came with no answer.
 *
 * @param answer or else why there is none
 * @param lacking the words that no name in the ontology holds
 */
public record Requirement(
    String question, Status status, String answer, String reading, List<String> lacking) {
  /** Whether the ontology answers it. */
  public enum Status {
    ANSWERED,
    /** It has the words, but states nothing that fits. */
    NOT_STATED,
    NOT_UNDERSTOOD
  }

  /** A bullet, or a number such as "3." or "CQ12:". */
  private static final Pattern LIST_MARK =
      Pattern.compile("^(?:[-*•]\\s+)?(?:\\(?\\p{Alpha}{0,4}[-_]?\\d+(?:\\.\\d+)*[.):]\\s+)?");

  /** One for each question of a pasted list, or of a file of accepted questions. */
  public static List<Requirement> of(String pasted, GraphQuestions graph) {
    return QuestionLine.parse(pasted).stream()
        .map(line -> asked(LIST_MARK.matcher(line.text()).replaceFirst(""), graph))
        .toList();
  }

  private static Requirement asked(String question, GraphQuestions graph) {
    Result result = graph.run(graph.read(question, null));
    if (result instanceof Result.Declined declined) {
      return new Requirement(
          question, Status.NOT_UNDERSTOOD, declined.reason(), "", declined.words());
    }
    Result.Found found = (Result.Found) result;
    boolean silent = found.isEmpty() || found.answer().equals(Replies.inWords(Reply.NOT_STATED));
    return new Requirement(
        question,
        silent ? Status.NOT_STATED : Status.ANSWERED,
        found.answer(),
        found.reading(),
        List.of());
  }
}
