package io.ontostream.core.ontology.syntax.rdf;

import io.ontostream.core.ontology.axioms.AxiomCollector;
import io.ontostream.core.ontology.document.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.io.RDFTriple;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.rdf.rdfxml.parser.OWLRDFConsumer;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** The OWL API's mapping from triples to axioms, made to tell what it could not map. */
final class Translator extends OWLRDFConsumer {
  private final AxiomCollector collector;
  private final Map<OWLEntity, IRI> placeholders = new LinkedHashMap<>();
  private final List<Triple> leftOver = new ArrayList<>();

  Translator(AxiomCollector collector) {
    super(collector.target(), collector.getOntologyLoaderConfiguration());
    this.collector = collector;
    setOntologyFormat(new TurtleDocumentFormat());
  }

  /** Knowing each kind beforehand also makes the result independent of the triples' order. */
  void introduce(OWLEntity entity) {
    IRI iri = entity.getIRI();
    if (entity.isOWLClass()) {
      addClassExpression(iri, true);
    } else if (entity.isOWLObjectProperty()) {
      addObjectProperty(iri, true);
    } else if (entity.isOWLDataProperty()) {
      addDataProperty(iri, true);
    } else if (entity.isOWLAnnotationProperty()) {
      addAnnotationProperty(iri, true);
    } else if (entity.isOWLDatatype()) {
      addDataRange(iri, true);
    } else {
      addOWLNamedIndividual(iri, true);
    }
  }

  /** The axioms, without those that hold a placeholder for a malformed expression. */
  List<OWLAxiom> translate(Graph graph) {
    startModel(IRI.create(Source.BASE));
    for (Triple triple : graph.triples()) {
      if (triple.object() instanceof OWLLiteral literal) {
        statementWithLiteralValue(
            triple.subject(),
            triple.predicate(),
            literal.getLiteral(),
            literal.hasLang() ? literal.getLang() : null,
            literal.hasLang() ? null : literal.getDatatype().getIRI());
      } else if (!triple.is(OWLRDFVocabulary.OWL_IMPORTS)) {
        statementWithResourceValue(triple.subject(), triple.predicate(), (IRI) triple.object());
      }
    }
    endModel();
    getOntologyFormat()
        .getOntologyLoaderMetaData()
        .ifPresent(data -> data.getUnparsedTriples().forEach(triple -> find(triple, graph)));
    List<OWLAxiom> axioms = collector.drain();
    if (!placeholders.isEmpty()) {
      axioms.removeIf(axiom -> axiom.signature().anyMatch(placeholders::containsKey));
    }
    return axioms;
  }

  /** The nodes that stand where an expression should, and are none. */
  Collection<IRI> malformed() {
    return placeholders.values();
  }

  /** The triples that became part of no axiom. */
  List<Triple> leftOver() {
    return leftOver;
  }

  @Override
  public <E extends OWLEntity> E generateAndLogParseError(EntityType<E> type, IRI node) {
    E placeholder = super.generateAndLogParseError(type, node);
    placeholders.put(placeholder, node);
    return placeholder;
  }

  private void find(RDFTriple unparsed, Graph graph) {
    graph.about(unparsed.getSubject().getIRI()).stream()
        .filter(triple -> triple.predicate().equals(unparsed.getPredicate().getIRI()))
        .filter(
            triple ->
                unparsed.getObject().isLiteral()
                    ? triple.object() instanceof OWLLiteral
                    : triple.object().equals(unparsed.getObject().getIRI()))
        .findFirst()
        .ifPresent(leftOver::add);
  }
}
