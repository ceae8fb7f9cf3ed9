package io.ontostream.core.reading.definition;

import io.ontostream.core.reading.Quantity;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Decides which quantity a text gives to each restriction in a term's axioms. */
final class Quantifiers {
  /** "Exactly two" gives "some". */
  private static final double FOLLOWS = 0.55;

  /** The most that a statement can weigh which may be about something else. */
  private static final double UNSURE = 0.75;

  private final Reading reading;
  private final Alignment alignment;

  Quantifiers(Reading reading, Alignment alignment) {
    this.reading = reading;
    this.alignment = alignment;
  }

  /**
   * The strongest vote for the restriction's own quantity, or for one that no other axiom accounts
   * for. Null where all that the text says is some other restriction's.
   */
  @Nullable Vote of(OWLRestriction restriction) {
    Quantity own = alignment.quantity(restriction);
    Vote forOwn = null;
    Vote against = null;
    for (Statement statement : reading.statements()) {
      boolean direct = alignment.speaksOf(statement, restriction);
      for (Vote vote :
          direct || alignment.touches(statement, restriction)
              ? Vote.of(statement)
              : List.<Vote>of()) {
        if (vote.quantity().implies(own) && alignment.fitsAnotherBetter(statement, restriction)) {
          continue;
        }
        if (vote.quantity().equals(own)) {
          forOwn = stronger(forOwn, vote);
        } else if (gives(vote, restriction)) {
          forOwn = stronger(forOwn, new Vote(own, vote.strength(), statement).atMost(FOLLOWS));
        } else if ((direct || own.only())
            && opposes(vote, restriction)
            && !isAccountedFor(restriction, vote)) {
          against = stronger(against, isSure(statement, restriction) ? vote : vote.atMost(UNSURE));
        }
      }
    }
    return against == null || (forOwn != null && forOwn.strength() >= against.strength())
        ? forOwn
        : against;
  }

  /** Whether the text speaks of the restriction's property and value for another axiom's sake. */
  boolean isSpokenForOthers(OWLRestriction restriction) {
    return reading.statements().stream()
        .filter(statement -> alignment.speaksOf(statement, restriction))
        .flatMap(statement -> Vote.of(statement).stream())
        .anyMatch(vote -> isAccountedFor(restriction, vote));
  }

  boolean isOnlySaid() {
    return reading.statements().stream()
        .flatMap(statement -> Vote.of(statement).stream())
        .anyMatch(vote -> vote.quantity().only() && vote.strength() > Vote.HINTED);
  }

  /** Any count gives "some", and "between two and five" is rightly written as two axioms. */
  private boolean gives(Vote vote, OWLRestriction restriction) {
    Quantity own = alignment.quantity(restriction);
    return vote.quantity().implies(own)
        && (own.equals(Quantity.SOME)
            || vote.strength() < Vote.SPELT_OUT
            || alignment.hasSibling(restriction, vote, vote.quantity()::implies));
  }

  private boolean opposes(Vote vote, OWLRestriction restriction) {
    OWLObject value = Restrictions.value(restriction);
    Statement statement = vote.statement();
    boolean hasValue = value.signature().anyMatch(statement::hasValue);
    boolean fixedValue = value instanceof OWLIndividual || value instanceof OWLLiteral;
    boolean otherValue = statement.hasTightValue() && !hasValue && !value.isTopEntity();
    boolean partOfUnion =
        value instanceof OWLObjectUnionOf
            && !statement.cues.contains(Cue.OR)
            && !Restrictions.heads(value).stream().allMatch(statement::hasValue);
    // "Only a, b and c" is a closure over all three, and says nothing against "some a".
    boolean closure =
        vote.quantity().only()
            && hasValue
            && statement.values.stream()
                .anyMatch(
                    other ->
                        other.isTight()
                            && other.name.reading(value::containsEntityInSignature) == null);
    // "Has a seal" disputes no number.
    boolean vaguer =
        alignment.quantity(restriction).counts()
            && (vote.strength() <= Vote.IMPLIED
                || (statement.values.isEmpty() && !vote.quantity().counts()));
    return vote.strength() > Vote.HINTED
        && !fixedValue
        && !otherValue
        && !partOfUnion
        && !closure
        && !vaguer;
  }

  private static boolean isSure(Statement statement, OWLRestriction restriction) {
    return statement.subject != null
        && statement.unread <= 2
        && (statement.hasExactProperty()
            || Restrictions.value(restriction).signature().anyMatch(statement::hasValue));
  }

  /** Whether another restriction says what the vote says. */
  private boolean isAccountedFor(OWLRestriction restriction, Vote vote) {
    boolean vague = vote.strength() < Vote.SPELT_OUT && !vote.quantity().only();
    return alignment.hasSibling(
        restriction,
        vote,
        quantity ->
            quantity.equals(vote.quantity()) || (vague && !quantity.only() && quantity.min() > 0));
  }

  private static Vote stronger(@Nullable Vote one, Vote other) {
    return one == null || other.strength() > one.strength() ? other : one;
  }
}
