package io.ontostream.core.answering.statements;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.text.Stems;
import io.ontostream.events.Passage;
import java.util.List;
import java.util.Set;

/**
 * A statement, read against a question.
 *
 * @param covered the share of the question that it accounts for
 * @param echoed the same, where the light words that it may do without count only if it has them
 * @param loose the words of the question that it does not have
 * @param modifiers the words by which it narrows what its figure is for
 * @param extras how many qualifiers and modifiers it has that the question did not ask for
 * @param odds that it is the answer, by {@link Confidence}
 * @param objection why the rules turn it away, or empty
 */
public record Match(
    Statement statement,
    Standing standing,
    double covered,
    double echoed,
    List<String> loose,
    Set<String> modifiers,
    int extras,
    double odds,
    String objection) {
  public Entry entry() {
    return statement.entry();
  }

  /** Whether it is worth weighing: it has every word, or is likelier than no answer at all. */
  public boolean answers() {
    return objection.isEmpty() && (isExact() || odds >= 1 - Confidence.LEAST);
  }

  public boolean isExact() {
    return loose.isEmpty();
  }

  /** The chance that it, or one that comes to the same, is the answer among all that were read. */
  public double chance(List<Match> all) {
    List<Match> weighed =
        all.stream().filter(other -> agrees(other) || isRivalledBy(other)).toList();
    return weighed.stream().filter(this::agrees).mapToDouble(Match::odds).sum()
        / (1 + weighed.stream().mapToDouble(Match::odds).sum());
  }

  /** What to say of it where it is not given. */
  public String doubt() {
    return !objection.isEmpty()
        ? objection
        : isExact() ? "it may be about something else" : lacks(loose, entry());
  }

  /** A word that the passage has, though not for this statement, is not said to be missing. */
  static String lacks(List<String> words, Entry entry) {
    List<String> absent = words.stream().filter(word -> !entry.text().has(Stems.of(word))).toList();
    return words.isEmpty()
        ? ""
        : absent.isEmpty()
            ? "it may say " + quoted(words) + " of something else"
            : "it does not say " + quoted(absent);
  }

  /** “One”, “two”. */
  public static String quoted(List<String> words) {
    return words.stream().map(word -> "“" + word + "”").collect(joining(", "));
  }

  /** Its own sentence is given whole, so the other figures there are no rivals. */
  private boolean isRivalledBy(Match other) {
    return !other.isPoorerThan(this) && (entry().isRow() || !entry().equals(other.entry()));
  }

  /** Whether it lacks every word that another lacks, and more. */
  public boolean isPoorerThan(Match other) {
    return loose.size() > other.loose.size() && loose.containsAll(other.loose);
  }

  /** The same figure, the same words, the same section's prose, or rows about the same thing. */
  private boolean agrees(Match other) {
    Figure figure = statement.figure();
    Figure theirs = other.statement.figure();
    if (figure != null && theirs != null) {
      return figure.isSameAs(theirs);
    }
    Passage passage = entry().passage();
    Passage beside = other.entry().passage();
    return passage.getText().equals(beside.getText())
        || (passage.getDocument().equals(beside.getDocument())
            && passage.getHeadings().equals(beside.getHeadings())
            && Rows.label(entry()).equals(Rows.label(other.entry())));
  }
}
