package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.checks.definitions.Comparison.Unstated;
import io.ontostream.core.review.checks.definitions.DefiningSentence.Named;
import io.ontostream.core.review.inspection.Inspection;
import java.util.Set;

/** Reasons why a confident claim that the axioms do not bear out is worth no more than a note. */
final class NoteReasons {
  private static final Set<String> AFTER_NOUN =
      Set.of("", "that", "which", "whose", "where", "of", "in", "with", "for");

  private final Inspection inspection;
  private final DefiningSentence sentence;

  NoteReasons(Inspection inspection, DefiningSentence sentence) {
    this.inspection = inspection;
    this.sentence = sentence;
  }

  /**
   * Whether there is such a reason.
   *
   * @param absent whether no axiom says otherwise
   */
  boolean cover(Unstated claim, boolean absent) {
    Fact fact = claim.fact();
    if (fact.relation() == Relation.PARENT) {
      return claim.claim().kind() == Claim.Kind.GENUS
          && sentence.names().stream()
              .filter(name -> name.entity().equals(fact.target()))
              .limit(1)
              .anyMatch(this::mayBeNoGenus);
    }
    return absent && isTypedByClasses(fact);
  }

  /** A genus is the first name, and a noun: not the "open" of "Open to view", nor one of a list. */
  private boolean mayBeNoGenus(Named name) {
    String next = sentence.word(name.to());
    return next.equals(",")
        || (name.to() == 1
            && !AFTER_NOUN.contains(next)
            && !next.endsWith("ed")
            && !next.endsWith("ing"))
        || sentence.names().stream()
            .anyMatch(
                other ->
                    other.to() <= name.from()
                        && other.from() > 1
                        && !other.entity().equals(inspection.term().entity()));
  }

  /** Some ontologies leave a property open on purpose, and type it on the classes that use it. */
  private boolean isTypedByClasses(Fact end) {
    return inspection.outline().conditions().stream()
        .filter(
            one ->
                one.restriction().isUniversal()
                    && one.restriction().property().equals(end.subject()))
        .anyMatch(
            one ->
                (end.relation() == Relation.DOMAIN && one.owner().equals(end.target()))
                    || (end.relation() == Relation.RANGE
                        && one.restriction().filler().equals(end.target())));
  }
}
