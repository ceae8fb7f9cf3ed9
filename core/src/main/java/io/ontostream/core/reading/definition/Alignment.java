package io.ontostream.core.reading.definition;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import io.ontostream.core.reading.Quantity;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Says which of a term's restrictions, nested ones too, a statement is about. */
final class Alignment {
  private final List<OWLRestriction> restrictions;
  private final Set<OWLClassExpression> denied;

  Alignment(List<Fact> facts) {
    this.restrictions =
        facts.stream().flatMap(fact -> Restrictions.within(fact.target())).distinct().toList();
    this.denied =
        facts.stream()
            .flatMap(fact -> fact.target().nestedClassExpressions())
            .filter(OWLObjectComplementOf.class::isInstance)
            .map(not -> ((OWLObjectComplementOf) not).getOperand())
            .collect(toImmutableSet());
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

  /** It has the restriction's value and no rival property, or its property and no rival value. */
  boolean speaksOf(Statement statement, OWLRestriction restriction) {
    if (statement.relation != null) {
      return false;
    }
    List<OWLEntity> heads = heads(restriction);
    boolean value = heads.stream().anyMatch(statement::hasValue);
    Stream<OWLRestriction> rivals =
        restrictions.stream()
            .filter(
                other ->
                    hasProperty(statement, other)
                        && heads(other).stream().anyMatch(statement::hasValue));
    return hasProperty(statement, restriction)
        ? value || rivals.findAny().isEmpty()
        : value && rivals.allMatch(other -> Collections.disjoint(heads(other), heads));
  }

  /** Prose often skips a level: "reads CSV" for "has input some (data and has format some CSV)". */
  boolean touches(Statement statement, OWLRestriction restriction) {
    return statement.relation == null
        && Restrictions.within(Restrictions.value(restriction))
            .anyMatch(inner -> heads(inner).stream().anyMatch(statement::hasValue));
  }

  /** "Only a or b" is not about "only a", and "some a" not about "some a or b", if both exist. */
  boolean fitsAnotherBetter(Statement statement, OWLRestriction restriction) {
    List<OWLEntity> heads = heads(restriction);
    boolean list = quantity(restriction).only() || statement.cues.contains(Cue.OR);
    return restrictions.stream()
        .filter(
            other ->
                other.getProperty().equals(restriction.getProperty())
                    && quantity(other).equals(quantity(restriction)))
        .map(Alignment::heads)
        .filter(others -> others.size() != heads.size())
        .anyMatch(
            others ->
                list
                    ? others.containsAll(heads)
                        && others.stream()
                            .anyMatch(head -> !heads.contains(head) && statement.hasValue(head))
                    : heads.containsAll(others) && others.stream().anyMatch(statement::hasValue));
  }

  /**
   * Whether a vote's statement also speaks of a restriction on the same values, of some quantity.
   */
  boolean hasSibling(OWLRestriction restriction, Vote vote, Predicate<Quantity> wanted) {
    Statement statement = vote.statement();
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
          && (vote.quantity().only() || Restrictions.within(value).noneMatch(restriction::equals))
          && (speaksOf(statement, other) || touches(statement, other))) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasProperty(Statement statement, OWLRestriction restriction) {
    return !statement.guessed && statement.hasProperty(Restrictions.property(restriction));
  }

  private static List<OWLEntity> heads(OWLRestriction restriction) {
    return Restrictions.heads(Restrictions.value(restriction));
  }
}
