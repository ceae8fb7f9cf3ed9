package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.List;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectExactCardinality;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectMaxCardinality;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;

/** The simpler classes that each member of an expression is in, whatever the theory. */
final class Unfolding {
  private Unfolding() {}

  static List<OWLClassExpression> of(OWLClassExpression type) {
    if (type instanceof OWLObjectIntersectionOf all) {
      return all.getOperandsAsList();
    } else if (type instanceof OWLObjectExactCardinality exact) {
      return List.of(exact.asIntersectionOfMinMax());
    } else if (type instanceof OWLObjectMaxCardinality max && max.getCardinality() == 0) {
      return List.of(
          FACTORY.getOWLObjectAllValuesFrom(
              max.getProperty(), max.getFiller().getObjectComplementOf()));
    }
    return type instanceof OWLObjectComplementOf not ? opposite(not.getOperand()) : List.of();
  }

  private static List<OWLClassExpression> opposite(OWLClassExpression type) {
    if (type instanceof OWLObjectComplementOf not) {
      return List.of(not.getOperand());
    } else if (type instanceof OWLObjectUnionOf any) {
      return any.operands().map(OWLClassExpression::getObjectComplementOf).toList();
    } else if (type instanceof OWLObjectAllValuesFrom only) {
      return List.of(
          FACTORY.getOWLObjectSomeValuesFrom(
              only.getProperty(), only.getFiller().getObjectComplementOf()));
    } else if (type instanceof OWLObjectMaxCardinality max
        && max.getCardinality() < Integer.MAX_VALUE) {
      return List.of(
          FACTORY.getOWLObjectMinCardinality(
              max.getCardinality() + 1, max.getProperty(), max.getFiller()));
    } else if (Point.least(type) > 0 && type instanceof OWLQuantifiedObjectRestriction some) {
      return List.of(
          FACTORY.getOWLObjectMaxCardinality(
              (int) Point.least(type) - 1, some.getProperty(), some.getFiller()));
    }
    return List.of();
  }
}
