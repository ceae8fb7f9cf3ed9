package io.ontostream.core.answering.terms;

import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectExactCardinality;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectMinCardinality;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** An axiom says that a term is related to something. */
record Link(OWLEntity subject, OWLObjectProperty property, OWLObject filler, OWLAxiom axiom) {

  static List<Link> of(OWLEntity subject, OWLAxiom axiom) {
    Stream<OWLClassExpression> types = Stream.empty();
    if (axiom instanceof OWLSubClassOfAxiom inclusion && inclusion.getSubClass().equals(subject)) {
      types = Stream.of(inclusion.getSuperClass());
    } else if (axiom instanceof OWLEquivalentClassesAxiom equivalence
        && equivalence.operands().anyMatch(subject::equals)) {
      types = equivalence.operands();
    } else if (axiom instanceof OWLObjectPropertyAssertionAxiom fact
        && fact.getSubject().equals(subject)) {
      types = Stream.of(fact.asOWLSubClassOfAxiom().getSuperClass());
    }
    return types
        .flatMap(OWLClassExpression::conjunctSet)
        .sorted()
        .flatMap(type -> of(subject, type, axiom))
        .toList();
  }

  private static Stream<Link> of(OWLEntity subject, OWLClassExpression type, OWLAxiom axiom) {
    if (type instanceof OWLObjectSomeValuesFrom some) {
      return of(subject, some.getProperty(), some.getFiller(), 1, axiom);
    } else if (type instanceof OWLObjectHasValue value) {
      return of(subject, value.getProperty(), value.getFiller(), 1, axiom);
    } else if (type instanceof OWLObjectMinCardinality min) {
      return of(subject, min.getProperty(), min.getFiller(), min.getCardinality(), axiom);
    } else if (type instanceof OWLObjectExactCardinality exact) {
      return of(subject, exact.getProperty(), exact.getFiller(), exact.getCardinality(), axiom);
    }
    return Stream.empty();
  }

  private static Stream<Link> of(
      OWLEntity subject,
      OWLObjectPropertyExpression property,
      OWLObject filler,
      int count,
      OWLAxiom axiom) {
    return count > 0 && property instanceof OWLObjectProperty named
        ? Stream.of(new Link(subject, named, filler, axiom))
        : Stream.empty();
  }
}
