package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.ToldIndex;
import java.util.List;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/** Compares the fillers of restrictions on one property, in the light of its range. */
final class Fillers {
  private final ToldIndex outline;
  private final List<PropertyEnd> ranges;

  Fillers(ToldIndex outline, OWLPropertyExpression property) {
    this.outline = outline;
    this.ranges = outline.ranges(property);
  }

  /** Whether every value of the property fits the filler anyway. */
  boolean isAnything(OWLPropertyRange filler) {
    return filler.isTopEntity()
        || filler instanceof OWLDatatype
        || ranges.stream().anyMatch(range -> outline.isA(range.type(), filler));
  }

  boolean same(OWLPropertyRange one, OWLPropertyRange other) {
    return (isAnything(one) && isAnything(other))
        || (outline.isA(one, other) && outline.isA(other, one));
  }

  /** Whether one is under the other, or both are made of the same names. */
  boolean akin(OWLPropertyRange one, OWLPropertyRange other) {
    return same(one, other)
        || one instanceof OWLDataRange
        || (one instanceof OWLObjectOneOf && other instanceof OWLObjectOneOf)
        || outline.related(one, other)
        || one.signature().anyMatch(other::containsEntityInSignature);
  }
}
