package io.ontostream.core.answering.statements;

import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.search.Entry;
import java.util.List;

/**
 * A statement, read against a question.
 *
 * @param covered the share of the question that it accounts for
 * @param echoed the same, with the light words that it may do without counted too
 * @param loose the words of the question that it does not have, or has only by likeness
 * @param extras how many qualifiers and modifiers it has that the question did not ask for
 * @param objection why it is no answer, or empty
 */
public record Match(
    Statement statement,
    Standing standing,
    double covered,
    double echoed,
    List<String> loose,
    int extras,
    double score,
    String objection) {
  public Entry entry() {
    return statement.entry();
  }

  public boolean answers() {
    return objection.isEmpty();
  }

  public boolean isExact() {
    return loose.isEmpty();
  }
}
