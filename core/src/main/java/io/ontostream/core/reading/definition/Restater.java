package io.ontostream.core.reading.definition;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.Quantity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLRestriction;

/**
 * Words a term's own facts as the text has them. A fact that the text agrees with comes back as it
 * is, one with another quantifier or junction comes back changed, and an unmentioned one not at
 * all.
 */
final class Restater {
  private final Reading reading;
  private final Support support;
  private final Alignment alignment;
  private final Quantifiers quantifiers;
  private final Junctions junctions;
  private final Substitutions substitutions;

  Restater(Reading reading, List<Fact> facts, Vocabulary vocabulary) {
    this.reading = reading;
    this.support = new Support(reading, facts, vocabulary);
    this.alignment = new Alignment(facts);
    this.quantifiers = new Quantifiers(reading, alignment);
    this.substitutions = new Substitutions(reading, facts, vocabulary);
    this.junctions = new Junctions(reading);
  }

  List<Claim> restate(OWLEntity term, OWLAxiom axiom) {
    List<Claim> claims = new ArrayList<>();
    for (Fact whole : Facts.wholes(term, axiom)) {
      Claim union = restateAsUnion(whole);
      if (union != null) {
        claims.add(union);
      } else {
        Facts.parts(whole)
            .forEach(part -> Optional.ofNullable(restate(part)).ifPresent(claims::add));
      }
    }
    if (axiom instanceof OWLEquivalentClassesAxiom && !claims.isEmpty()) {
      addEquivalence(term, claims, Facts.of(term, axiom).size());
    }
    return claims;
  }

  /**
   * A text that spells the equivalence out claims it; "an X is a Y that ..." may well mean it too.
   */
  private void addEquivalence(OWLEntity term, List<Claim> conditions, int stated) {
    Statement spelt =
        reading.statements().stream()
            .filter(one -> one.relation == Relation.EQUIVALENT && !one.negated)
            .findFirst()
            .orElse(null);
    List<OWLClassExpression> targets =
        conditions.stream()
            .flatMap(claim -> Facts.of(term, claim.axiom()).stream())
            .map(fact -> (OWLClassExpression) fact.target())
            .toList();
    if ((spelt != null || targets.size() > 1)
        && (conditions.size() == stated || targets.get(0) instanceof OWLObjectUnionOf)) {
      Fact equivalence =
          new Fact(
              term,
              Relation.EQUIVALENT,
              targets.size() == 1 ? targets.get(0) : Restrictions.join(false, targets.stream()));
      double weakest = conditions.stream().mapToDouble(Claim::confidence).min().orElseThrow();
      Optional.ofNullable(
              claim(
                  equivalence,
                  spelt == null ? conditions.get(0).quote() : reading.quote(spelt),
                  spelt == null ? Math.min(weakest, Support.NAMED) : Support.STATED))
          .ifPresent(conditions::add);
    }
  }

  private @Nullable Claim restate(Fact fact) {
    Support.Evidence evidence = support.of(fact);
    Change substituted = substituted(fact.target(), evidence);
    if (substituted != null) {
      return claim(
          fact.withTarget(substituted.expression()), substituted.quote(), substituted.strength());
    }
    if (evidence == null) {
      return null;
    }
    double confidence = evidence.score();
    if (fact.target() instanceof OWLClassExpression target) {
      Change change = confidence <= Support.ALLUDED ? null : change(target, true);
      if (change != null) {
        return claim(fact.withTarget(change.expression()), change.quote(), change.strength());
      }
      if (target instanceof OWLRestriction restriction) {
        Vote vote = quantifiers.of(restriction);
        if (vote != null) {
          return claim(
              fact,
              reading.quote(vote.statement()),
              Math.min(vote.strength(), Math.max(confidence, 0.7)));
        }
        if (quantifiers.isSpokenForOthers(restriction)) {
          return null;
        }
        OWLClassExpression some =
            Quantity.SOME.restrict(restriction.getProperty(), Restrictions.value(restriction));
        if (alignment.quantity(restriction).only() && some != null && !quantifiers.isOnlySaid()) {
          return claim(
              fact.withTarget(some), evidence.quote(), Math.min(confidence, Support.NAMED));
        }
      }
    }
    OWLAxiom axiom = fact.axiom();
    return axiom == null ? null : new Claim(axiom, evidence.quote(), confidence, evidence.kind());
  }

  /** The whole of a conjunction, where the text lists its parts as alternatives. */
  private @Nullable Claim restateAsUnion(Fact whole) {
    if (!(whole.target() instanceof OWLObjectIntersectionOf list)) {
      return null;
    }
    Junctions.Swap swap = junctions.of(list, false);
    return swap == null
        ? null
        : claim(
            whole.withTarget(Restrictions.join(true, list.operands())),
            swap.quote(),
            swap.strength());
  }

  /** The operator in an expression that the text most strongly words otherwise, or null. */
  private @Nullable Change change(OWLClassExpression expression, boolean andUnites) {
    List<Change> changes = new ArrayList<>();
    boolean denied = expression instanceof OWLObjectComplementOf;
    if ((expression instanceof OWLObjectComplementOf not ? not.getOperand() : expression)
        instanceof OWLRestriction restriction) {
      Quantity own = Quantity.of(restriction);
      OWLObject value = Restrictions.value(restriction);
      Vote vote = quantifiers.of(restriction);
      if (vote != null && !vote.quantity().equals(alignment.quantity(restriction))) {
        OWLClassExpression requantified = requantified(restriction, vote);
        if (requantified != null) {
          changes.add(new Change(requantified, vote.strength(), reading.quote(vote.statement())));
        }
      }
      for (Statement statement : reading.statements()) {
        OWLDataRange range = reading.bounds().disputed(statement, restriction);
        OWLClassExpression bounded =
            range == null || denied ? null : own.restrict(restriction.getProperty(), range);
        if (bounded != null && statement.mood == Statement.Mood.ASSERTED) {
          changes.add(new Change(bounded, Support.STATED, reading.quote(statement)));
        }
      }
      Change inner =
          value instanceof OWLClassExpression type ? change(type, own.only() || denied) : null;
      OWLClassExpression refilled =
          inner == null ? null : own.restrict(restriction.getProperty(), inner.expression());
      if (inner != null && refilled != null) {
        changes.add(inner.inside(denied ? FACTORY.getOWLObjectComplementOf(refilled) : refilled));
      }
    } else if (expression instanceof OWLObjectComplementOf not) {
      Change inner = change(not.getOperand(), true);
      return inner == null
          ? null
          : inner.inside(FACTORY.getOWLObjectComplementOf(inner.expression()));
    } else if (expression instanceof OWLNaryBooleanClassExpression list) {
      boolean union = list instanceof OWLObjectUnionOf;
      Junctions.Swap swap = junctions.of(list, andUnites);
      if (swap != null) {
        changes.add(
            new Change(Restrictions.join(!union, list.operands()), swap.strength(), swap.quote()));
      }
      for (OWLClassExpression operand : list.getOperandsAsList()) {
        Change inner = change(operand, andUnites && union);
        if (inner != null) {
          changes.add(
              inner.inside(
                  Restrictions.join(
                      union,
                      list.operands().map(one -> one.equals(operand) ? inner.expression() : one))));
        }
      }
    }
    return changes.stream().max(Comparator.comparingDouble(Change::strength)).orElse(null);
  }

  private static @Nullable OWLClassExpression requantified(OWLRestriction restriction, Vote vote) {
    OWLObject value = Restrictions.value(restriction);
    if (value instanceof OWLObjectComplementOf not && !vote.statement().deniesValue()) {
      value = not.getOperand();
    }
    OWLClassExpression changed = vote.quantity().restrict(restriction.getProperty(), value);
    return changed != null && vote.quantity().equals(Statement.NOT_ONLY)
        ? FACTORY.getOWLObjectComplementOf(changed)
        : changed;
  }

  private @Nullable Change substituted(OWLObject target, Support.@Nullable Evidence evidence) {
    if (target instanceof OWLRestriction restriction) {
      return evidence == null || evidence.score() <= Support.ALLUDED
          ? substitutions.ofValue(restriction)
          : substitutions.ofProperty(restriction);
    }
    return target instanceof OWLObjectUnionOf union ? substitutions.ofBrackets(union) : null;
  }

  private static @Nullable Claim claim(Fact fact, String quote, double confidence) {
    OWLAxiom axiom = fact.axiom();
    return axiom == null ? null : new Claim(axiom, quote, confidence);
  }
}
