package io.ontostream.core.reading.definition;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.HasFiller;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLRestriction;

/** The parts of OWL restrictions, whatever their kind. */
final class Restrictions {
  private Restrictions() {}

  static OWLEntity property(OWLRestriction restriction) {
    return restriction.getProperty().signature().findFirst().orElseThrow();
  }

  static OWLObject value(OWLRestriction restriction) {
    return restriction instanceof HasFiller<?> filled ? filled.getFiller() : FACTORY.getOWLThing();
  }

  /** What stands for any value of a property. */
  static OWLObject anything(OWLEntity property) {
    return property.isOWLDataProperty() ? FACTORY.getTopDatatype() : FACTORY.getOWLThing();
  }

  /** The names in an expression, but not those inside its restrictions. */
  static List<OWLEntity> heads(OWLObject expression) {
    if (expression instanceof OWLNaryBooleanClassExpression list) {
      return list.operands().flatMap(operand -> heads(operand).stream()).toList();
    }
    return expression instanceof OWLRestriction ? List.of() : expression.signature().toList();
  }

  static Stream<OWLRestriction> within(OWLObject expression) {
    return expression
        .nestedClassExpressions()
        .filter(OWLRestriction.class::isInstance)
        .map(OWLRestriction.class::cast);
  }

  static OWLClassExpression join(boolean union, Stream<OWLClassExpression> operands) {
    return union
        ? FACTORY.getOWLObjectUnionOf(operands)
        : FACTORY.getOWLObjectIntersectionOf(operands);
  }
}
