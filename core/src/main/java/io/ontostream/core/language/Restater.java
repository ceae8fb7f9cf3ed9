package io.ontostream.core.language;

import static io.ontostream.core.ontology.Axioms.FACTORY;

import io.ontostream.core.ontology.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLRestriction;

/**
 * Words a term's own facts as the text has them. A fact that the text agrees with comes back as it
 * is, one with another quantifier or junction comes back changed, and an unmentioned one not at
 * all.
 */
final class Restater {
  /** One operator that the text words otherwise, and the expression with that operator changed. */
  private record Change(OWLClassExpression expression, double strength, String quote) {
    Change inside(OWLClassExpression whole) {
      return new Change(whole, strength, quote);
    }
  }

  private final Reading reading;
  private final Support support;
  private final Quantifiers quantifiers;
  private final Junctions junctions;

  Restater(Reading reading, List<Fact> facts, Vocabulary vocabulary) {
    this.reading = reading;
    this.support = new Support(reading, facts, vocabulary);
    this.quantifiers = new Quantifiers(reading, facts);
    this.junctions = new Junctions(reading);
  }

  @Nullable Claim restate(Fact fact) {
    Support.Evidence evidence = support.of(fact);
    if (evidence == null) {
      return null;
    }
    double confidence = evidence.score();
    if (fact.target() instanceof OWLClassExpression target) {
      Change change = change(target, true);
      if (change != null) {
        return claim(fact.withTarget(change.expression), change.quote, change.strength);
      }
      if (target instanceof OWLRestriction restriction) {
        Quantifiers.Vote vote = quantifiers.of(restriction);
        if (vote != null) {
          return claim(
              fact,
              reading.quote(vote.statement()),
              Math.min(vote.strength(), Math.max(confidence, 0.7)));
        }
        if (isSpokenForOthers(restriction)) {
          return null;
        }
      }
    }
    return claim(fact, evidence.quote(), confidence);
  }

  /** The text gives this property and value a quantity, but it is another axiom's. */
  private boolean isSpokenForOthers(OWLRestriction restriction) {
    return reading.statements().stream()
        .filter(statement -> quantifiers.speaksOf(statement, restriction))
        .flatMap(statement -> Quantifiers.votes(statement).stream())
        .anyMatch(quantifiers::isAccountedFor);
  }

  /** The operator in an expression that the text most strongly words otherwise, or null. */
  private @Nullable Change change(OWLClassExpression expression, boolean andUnites) {
    List<Change> changes = new ArrayList<>();
    if (expression instanceof OWLRestriction restriction) {
      Quantity own = Quantity.of(restriction);
      OWLObject value = Restrictions.value(restriction);
      Quantifiers.Vote vote = quantifiers.of(restriction);
      if (vote != null && !vote.quantity().equals(own)) {
        OWLClassExpression requantified =
            vote.quantity().restrict(restriction.getProperty(), value);
        if (requantified != null) {
          changes.add(new Change(requantified, vote.strength(), reading.quote(vote.statement())));
        }
      }
      Change inner = value instanceof OWLClassExpression type ? change(type, own.only()) : null;
      OWLClassExpression refilled =
          inner == null ? null : own.restrict(restriction.getProperty(), inner.expression);
      if (inner != null && refilled != null) {
        changes.add(inner.inside(refilled));
      }
    } else if (expression instanceof OWLNaryBooleanClassExpression list) {
      boolean union = list instanceof OWLObjectUnionOf;
      Junctions.Swap swap = junctions.of(list, andUnites);
      if (swap != null) {
        changes.add(new Change(join(!union, list.operands()), swap.strength(), swap.quote()));
      }
      for (OWLClassExpression operand : list.getOperandsAsList()) {
        Change inner = change(operand, andUnites && union);
        if (inner != null) {
          changes.add(
              inner.inside(
                  join(
                      union,
                      list.operands().map(one -> one.equals(operand) ? inner.expression : one))));
        }
      }
    }
    return changes.stream().max(Comparator.comparingDouble(Change::strength)).orElse(null);
  }

  private static OWLClassExpression join(boolean union, Stream<OWLClassExpression> operands) {
    return union
        ? FACTORY.getOWLObjectUnionOf(operands)
        : FACTORY.getOWLObjectIntersectionOf(operands);
  }

  private static @Nullable Claim claim(Fact fact, String quote, double confidence) {
    OWLAxiom axiom = fact.axiom();
    return axiom == null ? null : new Claim(axiom, quote, confidence);
  }
}
