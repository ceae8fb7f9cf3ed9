package io.ontostream.core.reading.definition;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.Interval;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.vocab.OWL2Datatype;

/** Turns "an age of at least 18" into a range of values, of the type that the ontology uses. */
final class Bounds {
  private final List<OWLAxiom> axioms;

  Bounds(List<OWLAxiom> axioms) {
    this.axioms = axioms;
  }

  OWLDataRange range(OWLEntity property, Interval bound) {
    return bound.dataRange(
        axioms.stream()
            .filter(axiom -> axiom.containsEntityInSignature(property))
            .flatMap(OWLAxiom::datatypesInSignature)
            .filter(ValueBounds::isNumeric)
            .findFirst()
            .orElseGet(() -> OWL2Datatype.XSD_INTEGER.getDatatype(FACTORY)));
  }

  /** The range that a statement gives instead of a restriction's own, or null if it agrees. */
  @Nullable OWLDataRange disputed(Statement statement, OWLRestriction restriction) {
    OWLEntity property = Restrictions.property(restriction);
    if (statement.bound == null
        || !statement.hasProperty(property)
        || !(Restrictions.value(restriction) instanceof OWLDatatypeRestriction own)) {
      return null;
    }
    OWLDataRange said = statement.bound.dataRange(own.getDatatype());
    return ValueBounds.of(own)
            .flatMap(stated -> ValueBounds.of(said).filter(claimed -> !claimed.agreesWith(stated)))
            .isPresent()
        ? said
        : null;
  }
}
