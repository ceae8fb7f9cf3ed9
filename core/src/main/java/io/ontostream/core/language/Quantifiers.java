package io.ontostream.core.language;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Decides which quantity a text gives to each restriction in a term's axioms. */
final class Quantifiers {
  /** A quantity, how surely the text gives it, and where. */
  record Vote(Quantity quantity, double strength, Statement statement) {}

  private static final double SPELT_OUT = 0.9;

  /** "Has a seal" means some, though a writer may have had "only" in mind. */
  private static final double IMPLIED = 0.6;

  private static final double HINTED = 0.4;

  private final Reading reading;
  private final List<OWLRestriction> restrictions;

  Quantifiers(Reading reading, List<Fact> facts) {
    this.reading = reading;
    this.restrictions =
        facts.stream().flatMap(fact -> Restrictions.within(fact.target())).distinct().toList();
  }

  /**
   * The strongest vote for the restriction's own quantity, or for one that no other axiom accounts
   * for. Null where all that the text says is some other restriction's.
   */
  @Nullable Vote of(OWLRestriction restriction) {
    Quantity own = Quantity.of(restriction);
    Vote forOwn = null;
    Vote against = null;
    for (Statement statement : reading.statements()) {
      boolean direct = speaksOf(statement, restriction);
      if (!direct && !touches(statement, restriction)) {
        continue;
      }
      for (Vote vote : votes(statement)) {
        if (vote.quantity.equals(own)) {
          forOwn = stronger(forOwn, vote);
        } else if (vote.quantity.implies(own)
            && (own.equals(Quantity.SOME)
                || isAccountedFor(vote)
                || vote.strength < SPELT_OUT
                || isHalf(own, vote))) {
          forOwn = stronger(forOwn, new Vote(own, Math.min(vote.strength, IMPLIED), statement));
        } else if ((direct || own.only()) && !isAccountedFor(vote) && opposes(vote, own)) {
          against = stronger(against, vote);
        }
      }
    }
    return against == null || (forOwn != null && forOwn.strength >= against.strength)
        ? forOwn
        : against;
  }

  /** "Between two and five" is rightly written as two axioms. */
  private boolean isHalf(Quantity own, Vote vote) {
    return restrictions.stream()
        .anyMatch(
            other ->
                speaksOf(vote.statement, other)
                    && !Quantity.of(other).equals(own)
                    && vote.quantity.implies(Quantity.of(other)));
  }

  /** Only what is asserted opposes, and "has a seal" does not dispute a number. */
  private static boolean opposes(Vote vote, Quantity own) {
    return vote.strength > HINTED && !(own.counts() && vote.strength <= IMPLIED);
  }

  /** Whether some restriction of the term says just what the vote says. */
  boolean isAccountedFor(Vote vote) {
    return restrictions.stream()
        .anyMatch(
            other -> {
              Quantity quantity = Quantity.of(other);
              return (quantity.equals(vote.quantity)
                      || (vote.quantity.equals(Quantity.SOME)
                          && vote.strength <= IMPLIED
                          && quantity.min() > 0))
                  && (speaksOf(vote.statement, other) || touches(vote.statement, other));
            });
  }

  static List<Vote> votes(Statement statement) {
    List<Vote> votes = new ArrayList<>();
    boolean bare = statement.amounts.stream().allMatch(Chunk.Amount::bare);
    for (Quantity quantity : statement.quantities()) {
      votes.add(
          new Vote(quantity, statement.weight(quantity) * (bare ? IMPLIED : SPELT_OUT), statement));
    }
    if (votes.isEmpty() && !statement.negated) {
      votes.add(new Vote(Quantity.SOME, statement.mood.weight * IMPLIED, statement));
    }
    if (statement.cues.contains(Cue.EVERY) && statement.amounts.isEmpty()) {
      // "All its parts are seals."
      votes.add(new Vote(Quantity.ONLY, IMPLIED, statement));
    }
    return votes;
  }

  /**
   * The statement has the restriction's value and no rival property, or its property and no rival
   * value.
   */
  boolean speaksOf(Statement statement, OWLRestriction restriction) {
    if (statement.relation != null) {
      return false;
    }
    List<OWLEntity> heads = Restrictions.heads(Restrictions.value(restriction));
    boolean value = heads.stream().anyMatch(statement::hasValue);
    if (statement.hasProperty(Restrictions.property(restriction))) {
      return value || restrictions.stream().noneMatch(other -> hasBoth(statement, other));
    }
    return value
        && restrictions.stream()
            .noneMatch(
                other ->
                    hasBoth(statement, other)
                        && Restrictions.heads(Restrictions.value(other)).stream()
                            .anyMatch(heads::contains));
  }

  private static boolean hasBoth(Statement statement, OWLRestriction restriction) {
    return statement.hasProperty(Restrictions.property(restriction))
        && Restrictions.heads(Restrictions.value(restriction)).stream()
            .anyMatch(statement::hasValue);
  }

  /** Prose often skips a level: "reads CSV" for "has input some (data and has format some CSV)". */
  private static boolean touches(Statement statement, OWLRestriction restriction) {
    return statement.relation == null
        && Restrictions.within(Restrictions.value(restriction))
            .anyMatch(
                inner ->
                    Restrictions.heads(Restrictions.value(inner)).stream()
                        .anyMatch(statement::hasValue));
  }

  private static Vote stronger(@Nullable Vote one, Vote other) {
    return one == null || other.strength > one.strength ? other : one;
  }
}
