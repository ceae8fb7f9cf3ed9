package io.ontostream.core.language;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Decides which quantity a text gives to each restriction in a term's axioms. */
final class Quantifiers {
  /** A quantity, how surely the text gives it, and where. */
  record Vote(Quantity quantity, double strength, Statement statement) {}

  private static final double SPELT_OUT = 0.9;

  /** "Has a seal" means some, though a writer may have had "only" in mind. */
  private static final double IMPLIED = 0.6;

  /** A number with no "exactly" or "at least". */
  private static final double BARE = 0.64;

  /** "Exactly two" gives "some". */
  private static final double FOLLOWS = 0.55;

  private static final double UNSURE = 0.75;

  private static final double HINTED = 0.4;

  private final Reading reading;
  private final List<OWLRestriction> restrictions;
  private final Set<OWLClassExpression> denied;

  Quantifiers(Reading reading, List<Fact> facts) {
    this.reading = reading;
    this.denied =
        facts.stream()
            .flatMap(fact -> fact.target().nestedClassExpressions())
            .filter(OWLObjectComplementOf.class::isInstance)
            .map(not -> ((OWLObjectComplementOf) not).getOperand())
            .collect(toImmutableSet());
    this.restrictions =
        facts.stream().flatMap(fact -> Restrictions.within(fact.target())).distinct().toList();
  }

  /**
   * The strongest vote for the restriction's own quantity, or for one that no other axiom accounts
   * for. Null where all that the text says is some other restriction's.
   */
  @Nullable Vote of(OWLRestriction restriction) {
    Quantity own = quantity(restriction);
    Vote forOwn = null;
    Vote against = null;
    for (Statement statement : reading.statements()) {
      boolean direct = speaksOf(statement, restriction);
      if (!direct && !touches(statement, restriction)) {
        continue;
      }
      for (Vote vote : votes(statement)) {
        if (vote.quantity.implies(own) && fitsAnotherBetter(statement, restriction)) {
          continue;
        }
        if (vote.quantity.equals(own)) {
          forOwn = stronger(forOwn, vote);
        } else if (vote.quantity.implies(own)
            && (own.equals(Quantity.SOME)
                || vote.strength < SPELT_OUT
                || hasSibling(restriction, vote, vote.quantity::implies))) {
          forOwn = stronger(forOwn, new Vote(own, Math.min(vote.strength, FOLLOWS), statement));
        } else if ((direct || own.only())
            && opposes(vote, restriction)
            && !isAccountedFor(restriction, vote)) {
          // Without the value or the term in it, the statement may be about something else.
          boolean sure =
              statement.subject != null
                  && (Restrictions.value(restriction).signature().anyMatch(statement::hasValue)
                      || statement.hasExactProperty())
                  && statement.unread <= 2;
          against =
              stronger(
                  against,
                  sure
                      ? vote
                      : new Vote(vote.quantity, Math.min(vote.strength, UNSURE), statement));
        }
      }
    }
    return against == null || (forOwn != null && forOwn.strength >= against.strength)
        ? forOwn
        : against;
  }

  /**
   * Whether the text speaks of the restriction's property and value, but for another axiom's sake.
   */
  boolean isSpokenForOthers(OWLRestriction restriction) {
    return reading.statements().stream()
        .filter(statement -> speaksOf(statement, restriction))
        .flatMap(statement -> votes(statement).stream())
        .anyMatch(vote -> isAccountedFor(restriction, vote));
  }

  /** Its quantity as English has it: "not some seal" and "only non-seals" are both "no seal". */
  Quantity quantity(OWLRestriction restriction) {
    Quantity quantity = Quantity.of(restriction);
    if (denied.contains(restriction)) {
      return quantity.only()
          ? Statement.NOT_ONLY
          : Objects.requireNonNullElse(quantity.negated(), quantity);
    }
    return quantity.only() && Restrictions.value(restriction) instanceof OWLObjectComplementOf
        ? Quantity.NONE
        : quantity;
  }

  /** "Only a or b" is not about "only a", and "some a" not about "some a or b", if both exist. */
  private boolean fitsAnotherBetter(Statement statement, OWLRestriction restriction) {
    List<OWLEntity> heads = Restrictions.heads(Restrictions.value(restriction));
    boolean list = quantity(restriction).only() || statement.cues.contains(Cue.OR);
    for (OWLRestriction other : restrictions) {
      List<OWLEntity> otherHeads = Restrictions.heads(Restrictions.value(other));
      if (other.getProperty().equals(restriction.getProperty())
          && quantity(other).equals(quantity(restriction))
          && otherHeads.size() != heads.size()) {
        boolean wider =
            otherHeads.containsAll(heads)
                && otherHeads.stream()
                    .anyMatch(head -> !heads.contains(head) && statement.hasValue(head));
        boolean narrower =
            heads.containsAll(otherHeads) && otherHeads.stream().anyMatch(statement::hasValue);
        if (list ? wider : narrower) {
          return true;
        }
      }
    }
    return false;
  }

  boolean isOnlySaid() {
    return reading.statements().stream()
        .flatMap(statement -> votes(statement).stream())
        .anyMatch(vote -> vote.quantity.only() && vote.strength > HINTED);
  }

  /**
   * A hint opposes nothing, "has a seal" disputes no number, and one alternative is not a union.
   */
  private boolean opposes(Vote vote, OWLRestriction restriction) {
    OWLObject value = Restrictions.value(restriction);
    Statement statement = vote.statement;
    boolean partOfUnion =
        value instanceof OWLObjectUnionOf
            && !statement.cues.contains(Cue.OR)
            && !Restrictions.heads(value).stream().allMatch(statement::hasValue);
    boolean fixedValue = value instanceof OWLIndividual || value instanceof OWLLiteral;
    return vote.strength > HINTED
        && !partOfUnion
        && !fixedValue
        && !(vote.quantity.only() && listsMore(statement, value))
        && !(statement.hasTightValue()
            && value.signature().noneMatch(statement::hasValue)
            && !value.isTopEntity())
        && !(quantity(restriction).counts()
            && (vote.strength <= IMPLIED
                || (statement.values.isEmpty() && !vote.quantity.counts())));
  }

  /** Whether another restriction says what the vote says. */
  private boolean isAccountedFor(OWLRestriction restriction, Vote vote) {
    return hasSibling(
        restriction,
        vote,
        quantity ->
            quantity.equals(vote.quantity)
                || (vote.strength < SPELT_OUT
                    && !quantity.only()
                    && !vote.quantity.only()
                    && quantity.min() > 0));
  }

  /** Whether the vote's statement also speaks of another restriction on the same values. */
  private boolean hasSibling(OWLRestriction restriction, Vote vote, Predicate<Quantity> wanted) {
    Statement statement = vote.statement;
    List<OWLEntity> named =
        Restrictions.value(restriction).signature().filter(statement::hasValue).toList();
    for (OWLRestriction other : restrictions) {
      OWLObject value = Restrictions.value(other);
      boolean sameValues =
          named.isEmpty()
              || value.isTopEntity()
              || named.stream().anyMatch(value::containsEntityInSignature);
      if (!quantity(other).equals(quantity(restriction))
          && wanted.test(quantity(other))
          && sameValues
          && (vote.quantity.only() || Restrictions.within(value).noneMatch(restriction::equals))
          && (speaksOf(statement, other) || touches(statement, other))) {
        return true;
      }
    }
    return false;
  }

  static List<Vote> votes(Statement statement) {
    List<Vote> votes = new ArrayList<>();
    boolean bare =
        !statement.amounts.isEmpty() && statement.amounts.stream().allMatch(Chunk.Amount::bare);
    for (Quantity quantity : statement.quantities()) {
      double strength =
          !bare ? SPELT_OUT : statement.unread == 0 && !statement.values.isEmpty() ? BARE : HINTED;
      votes.add(new Vote(quantity, statement.weight(quantity) * strength, statement));
    }
    // "Its parts must be seals", or more weakly "one part, of type seal".
    boolean typed = statement.cues.contains(Cue.MUST);
    boolean firmly =
        !statement.amounts.isEmpty() || statement.cues.contains(Cue.EVERY) || statement.inherits;
    if (!statement.negated && (typed || statement.cues.contains(Cue.TYPED))) {
      votes.add(
          new Vote(
              Quantity.ONLY,
              !typed
                  ? HINTED
                  : statement.mood.weight
                      * (statement.cues.contains(Cue.EVERY) ? SPELT_OUT : firmly ? BARE : IMPLIED),
              statement));
    }
    if (statement.amounts.isEmpty() && !statement.negated && !(typed && firmly)) {
      votes.add(new Vote(Quantity.SOME, statement.mood.weight * IMPLIED, statement));
    }
    if (statement.mood == Statement.Mood.HEDGED
        && statement.amounts.isEmpty()
        && !statement.negated) {
      // "May have seals" is how prose often puts a lone "only".
      votes.add(new Vote(Quantity.ONLY, HINTED, statement));
    }
    return votes;
  }

  /**
   * The statement has the restriction's value and no rival property, or its property and no rival
   * value.
   */
  private boolean speaksOf(Statement statement, OWLRestriction restriction) {
    if (statement.relation != null) {
      return false;
    }
    List<OWLEntity> heads = Restrictions.heads(Restrictions.value(restriction));
    boolean value = heads.stream().anyMatch(statement::hasValue);
    if (statement.hasProperty(Restrictions.property(restriction)) && !statement.guessed) {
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
    return !statement.guessed
        && statement.hasProperty(Restrictions.property(restriction))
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

  /** "Only a, b and c" is a closure over all three, and says nothing against "some a". */
  private static boolean listsMore(Statement statement, OWLObject value) {
    return value.signature().anyMatch(statement::hasValue)
        && statement.values.stream()
            .anyMatch(
                other ->
                    other.isTight()
                        && other.name.reading(value::containsEntityInSignature) == null);
  }
}
