package io.ontostream.core.injection;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLObjectCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** Every way to change an axiom at one node of its expression tree. */
final class Rewrites {
  private final OWLEntity term;
  private final Function<OWLClassExpression, Stream<OWLClassExpression>> atNode;

  /** {@code atNode} gives the replacements for one node, leaving its children alone. */
  Rewrites(OWLEntity term, Function<OWLClassExpression, Stream<OWLClassExpression>> atNode) {
    this.term = term;
    this.atNode = atNode;
  }

  Stream<OWLAxiom> of(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom sub) {
      return of(sub.getSuperClass())
          .map(parent -> FACTORY.getOWLSubClassOfAxiom(sub.getSubClass(), parent));
    }
    if (axiom instanceof OWLEquivalentClassesAxiom same) {
      return ofOne(same.getOperandsAsList()).map(FACTORY::getOWLEquivalentClassesAxiom);
    }
    if (axiom instanceof OWLDisjointClassesAxiom apart) {
      return ofOne(apart.getOperandsAsList()).map(FACTORY::getOWLDisjointClassesAxiom);
    }
    if (axiom instanceof OWLObjectPropertyDomainAxiom domain) {
      return of(domain.getDomain())
          .map(type -> FACTORY.getOWLObjectPropertyDomainAxiom(domain.getProperty(), type));
    }
    if (axiom instanceof OWLDataPropertyDomainAxiom domain) {
      return of(domain.getDomain())
          .map(type -> FACTORY.getOWLDataPropertyDomainAxiom(domain.getProperty(), type));
    }
    if (axiom instanceof OWLObjectPropertyRangeAxiom range) {
      return of(range.getRange())
          .map(type -> FACTORY.getOWLObjectPropertyRangeAxiom(range.getProperty(), type));
    }
    return Stream.empty();
  }

  /** A restriction of the same kind and number with another property and filler. */
  static OWLClassExpression like(
      OWLQuantifiedObjectRestriction model,
      OWLObjectPropertyExpression property,
      OWLClassExpression filler) {
    int number =
        model instanceof OWLObjectCardinalityRestriction bound ? bound.getCardinality() : 0;
    return switch (model.getClassExpressionType()) {
      case OBJECT_SOME_VALUES_FROM -> FACTORY.getOWLObjectSomeValuesFrom(property, filler);
      case OBJECT_ALL_VALUES_FROM -> FACTORY.getOWLObjectAllValuesFrom(property, filler);
      case OBJECT_MIN_CARDINALITY -> FACTORY.getOWLObjectMinCardinality(number, property, filler);
      case OBJECT_MAX_CARDINALITY -> FACTORY.getOWLObjectMaxCardinality(number, property, filler);
      default -> FACTORY.getOWLObjectExactCardinality(number, property, filler);
    };
  }

  private Stream<OWLClassExpression> of(OWLClassExpression node) {
    return node.equals(term) ? Stream.empty() : Stream.concat(atNode.apply(node), below(node));
  }

  private Stream<OWLClassExpression> below(OWLClassExpression node) {
    if (node instanceof OWLObjectIntersectionOf all) {
      return ofOne(all.getOperandsAsList()).map(FACTORY::getOWLObjectIntersectionOf);
    }
    if (node instanceof OWLObjectUnionOf any) {
      return ofOne(any.getOperandsAsList()).map(FACTORY::getOWLObjectUnionOf);
    }
    if (node instanceof OWLObjectComplementOf not) {
      return of(not.getOperand()).map(FACTORY::getOWLObjectComplementOf);
    }
    if (node instanceof OWLQuantifiedObjectRestriction restriction) {
      return of(restriction.getFiller())
          .map(filler -> like(restriction, restriction.getProperty(), filler));
    }
    return Stream.empty();
  }

  /** The operands with one of them rewritten, though never into another of them. */
  private Stream<List<OWLClassExpression>> ofOne(List<OWLClassExpression> operands) {
    return operands.stream()
        .flatMap(
            operand ->
                of(operand)
                    .filter(rewritten -> !operands.contains(rewritten))
                    .map(
                        rewritten ->
                            operands.stream()
                                .map(one -> one.equals(operand) ? rewritten : one)
                                .toList()));
  }
}
