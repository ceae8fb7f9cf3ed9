package io.ontostream.core.query;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.Streams;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.events.KnownTerm;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLLiteral;

/** The graph's edges as the axioms that they came from. */
final class Told {
  /** Bounds the reasoner's work for one question. The nearest terms come first. */
  private static final int MAX_TERMS = 300;

  private Told() {}

  static OWLAxiom axiom(Edge edge, Graph graph) {
    if (edge.axiom() != null) {
      return Axioms.read(edge.axiom());
    }
    String property = edge.property().stringValue();
    String object = edge.object().stringValue();
    if (edge.property().equals(RDFS.SUBCLASSOF)) {
      return FACTORY.getOWLSubClassOfAxiom(
          FACTORY.getOWLClass(edge.subject().stringValue()), FACTORY.getOWLClass(object));
    } else if (edge.property().equals(RDF.TYPE)) {
      return typed(edge.subject(), edge.object());
    } else if (edge.subject().isIRI()
        && (graph.isClass(edge.subject()) || graph.isProperty(edge.subject()))) {
      return FACTORY.getOWLAnnotationAssertionAxiom(
          FACTORY.getOWLAnnotationProperty(property),
          org.semanticweb.owlapi.model.IRI.create(edge.subject().stringValue()),
          edge.object() instanceof Literal text
              ? literal(text)
              : org.semanticweb.owlapi.model.IRI.create(object));
    }
    return edge.object() instanceof Literal value
        ? FACTORY.getOWLDataPropertyAssertionAxiom(
            FACTORY.getOWLDataProperty(property), individual(edge.subject()), literal(value))
        : FACTORY.getOWLObjectPropertyAssertionAxiom(
            FACTORY.getOWLObjectProperty(property),
            individual(edge.subject()),
            individual(edge.object()));
  }

  /** The axioms of the terms that some claims name, of those that these name, and so on. */
  static List<OWLAxiom> around(List<OWLAxiom> claims, Graph graph) {
    Set<OWLAxiom> axioms = new LinkedHashSet<>();
    claims.forEach(claim -> facts(claim, graph).forEach(axioms::add));
    Set<OWLEntity> seen = new HashSet<>();
    List<OWLEntity> layer = claims.stream().flatMap(OWLAxiom::signature).filter(seen::add).toList();
    while (!layer.isEmpty() && seen.size() <= MAX_TERMS) {
      List<OWLAxiom> stated =
          layer.stream().flatMap(term -> about(Nodes.iri(term), graph)).toList();
      axioms.addAll(stated);
      layer = stated.stream().flatMap(OWLAxiom::signature).filter(seen::add).toList();
    }
    return List.copyOf(axioms);
  }

  /** The values that a claim's individuals have for its data properties. */
  private static Stream<OWLAxiom> facts(OWLAxiom claim, Graph graph) {
    List<IRI> properties = claim.dataPropertiesInSignature().map(Nodes::iri).toList();
    return claim
        .individualsInSignature()
        .flatMap(individual -> graph.from(Nodes.iri(individual)).stream())
        .filter(edge -> properties.contains(edge.property()))
        .map(edge -> axiom(edge, graph));
  }

  /** What is told of a term, and where the reasoner placed it when it had the whole ontology. */
  private static Stream<OWLAxiom> about(Value node, Graph graph) {
    KnownTerm term = graph.term(node);
    return Streams.concat(
        graph.possible().classes().byDefinition(node).stream()
            .map(edge -> typed(edge.subject(), edge.object())),
        Axioms.read(term == null ? List.of() : term.getAxioms()).stream(),
        graph.from(node).stream()
            .filter(
                edge -> edge.property().equals(RDF.TYPE) || edge.property().equals(RDFS.SUBCLASSOF))
            .filter(edge -> edge.axiom() == null && !Nodes.isBuiltIn(edge.object()))
            .map(edge -> axiom(edge, graph)));
  }

  private static OWLAxiom typed(Value member, Value type) {
    return FACTORY.getOWLClassAssertionAxiom(
        FACTORY.getOWLClass(type.stringValue()), individual(member));
  }

  private static OWLIndividual individual(Value node) {
    return node.isBNode()
        ? FACTORY.getOWLAnonymousIndividual(node.stringValue())
        : FACTORY.getOWLNamedIndividual(node.stringValue());
  }

  static OWLLiteral literal(Literal value) {
    return value
        .getLanguage()
        .map(language -> FACTORY.getOWLLiteral(value.getLabel(), language))
        .orElseGet(
            () ->
                FACTORY.getOWLLiteral(
                    value.getLabel(), FACTORY.getOWLDatatype(value.getDatatype().stringValue())));
  }
}
