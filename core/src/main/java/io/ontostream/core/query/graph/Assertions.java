package io.ontostream.core.query.graph;

import static java.util.Comparator.comparing;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.events.Fact;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnonymousIndividual;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;

/** Gathers, by subject, the axioms that are one plain RDF statement each. */
final class Assertions {
  private static final Comparator<Fact> ORDER =
      comparing(Fact::getProperty)
          .thenComparing(Fact::getValue)
          .thenComparing(Fact::getDatatype, Comparator.nullsFirst(Comparator.naturalOrder()));

  private final ListMultimap<String, Fact> bySubject = ArrayListMultimap.create();
  private final Set<String> resources = new HashSet<>();

  /** An IRI makes its text anew each time, and a million facts should share a few. */
  private final Map<IRI, String> texts = new HashMap<>();

  /** False where the axiom is of another kind. */
  boolean add(OWLAxiom axiom) {
    if (axiom instanceof OWLAnnotationAssertionAxiom said) {
      add(said.getSubject(), text(said.getProperty()), said.getValue());
    } else if (axiom instanceof OWLObjectPropertyAssertionAxiom link) {
      OWLObjectPropertyAssertionAxiom plain =
          link.getProperty().isAnonymous() ? link.getSimplified() : link;
      add(plain.getSubject(), text(plain.getProperty()), plain.getObject());
    } else if (axiom instanceof OWLDataPropertyAssertionAxiom value) {
      add(value.getSubject(), text(value.getProperty()), value.getObject());
    } else if (axiom instanceof OWLClassAssertionAxiom typed
        && typed.getClassExpression().isNamed()) {
      add(typed.getIndividual(), RDF.TYPE.stringValue(), typed.getClassExpression());
    } else {
      return false;
    }
    return true;
  }

  /** In an order that does not depend on the file's. */
  List<Fact> about(String subject) {
    return bySubject.get(subject).stream().sorted(ORDER).distinct().toList();
  }

  /** Every subject, and every object that is no literal. */
  Set<String> resources() {
    return resources;
  }

  private void add(OWLObject subject, String property, OWLObject object) {
    Fact fact =
        object instanceof OWLLiteral literal
            ? new Fact(property, literal.getLiteral(), datatype(literal))
            : new Fact(property, text(object), null);
    bySubject.put(text(subject), fact);
    resources.add(text(subject));
    if (object instanceof IRI iri && !iri.isReservedVocabulary()) {
      resources.add(fact.getValue());
    }
  }

  private String datatype(OWLLiteral literal) {
    return literal.hasLang() ? "@" + literal.getLang() : text(literal.getDatatype());
  }

  private String text(OWLObject resource) {
    if (resource instanceof OWLAnonymousIndividual blank) {
      return blank.toStringID();
    }
    IRI iri = resource instanceof OWLEntity entity ? entity.getIRI() : (IRI) resource;
    return texts.computeIfAbsent(iri, IRI::toString);
  }
}
