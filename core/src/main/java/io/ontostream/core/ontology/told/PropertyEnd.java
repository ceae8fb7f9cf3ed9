package io.ontostream.core.ontology.told;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLPropertyRangeAxiom;

/** A domain or range axiom, in one form for object and data properties. */
public record PropertyEnd(
    OWLAxiom axiom, OWLPropertyExpression property, boolean isDomain, OWLPropertyRange type) {

  public static Optional<PropertyEnd> of(OWLAxiom axiom) {
    if (axiom instanceof OWLPropertyDomainAxiom<?> domain) {
      return Optional.of(new PropertyEnd(axiom, domain.getProperty(), true, domain.getDomain()));
    }
    if (axiom instanceof OWLPropertyRangeAxiom<?, ?> range) {
      return Optional.of(new PropertyEnd(axiom, range.getProperty(), false, range.getRange()));
    }
    return Optional.empty();
  }

  /** "domain" or "range". */
  public String name() {
    return isDomain ? "domain" : "range";
  }

  /** The axiom that gives this end of the property another type. */
  public OWLAxiom retyped(OWLPropertyRange other) {
    if (property instanceof OWLDataPropertyExpression data) {
      return isDomain
          ? FACTORY.getOWLDataPropertyDomainAxiom(data, (OWLClassExpression) other)
          : FACTORY.getOWLDataPropertyRangeAxiom(data, (OWLDataRange) other);
    }
    OWLObjectPropertyExpression link = (OWLObjectPropertyExpression) property;
    return isDomain
        ? FACTORY.getOWLObjectPropertyDomainAxiom(link, (OWLClassExpression) other)
        : FACTORY.getOWLObjectPropertyRangeAxiom(link, (OWLClassExpression) other);
  }

  /** The restrictions among the conjuncts of the type. */
  public List<Restriction> restrictions() {
    return type instanceof OWLClassExpression expression
        ? Expressions.conjuncts(expression).stream()
            .flatMap(conjunct -> Restriction.of(conjunct).stream())
            .toList()
        : List.of();
  }
}
