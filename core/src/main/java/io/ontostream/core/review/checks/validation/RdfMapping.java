package io.ontostream.core.review.checks.validation;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.OntologyHeader;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.syntax.rdf.RdfDocument;
import io.ontostream.core.query.graph.Nodes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationObject;
import org.semanticweb.owlapi.model.OWLAnonymousIndividual;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.rdf.model.AbstractTranslator;
import org.semanticweb.owlapi.util.OWLEntityCollector;

/**
 * Axioms as the triples of a saved file, with nothing inferred. A repository's rules are written
 * for those: they look for restrictions, for annotations on axioms, and for what was not asserted.
 */
final class RdfMapping
    extends AbstractTranslator<Value, Resource, org.eclipse.rdf4j.model.IRI, Literal> {
  private final Triples triples = new Triples();
  private final Map<IRI, org.eclipse.rdf4j.model.IRI> names = new HashMap<>();
  private final IdentityHashMap<Object, Resource> blanks = new IdentityHashMap<>();
  private int blankCount;

  private RdfMapping(OWLOntology empty) {
    super(
        empty.getOWLOntologyManager(),
        empty,
        new TurtleDocumentFormat(),
        false,
        individual -> true,
        new HashSet<>());
  }

  /** With a declaration of each entity, as the OWL API and so ROBOT save one. */
  static Triples of(Stream<OWLAxiom> axioms, List<OntologyHeader> headers) {
    var mapping = new RdfMapping(Axioms.ontology(List.of()));
    Set<OWLEntity> signature = new LinkedHashSet<>();
    var collector = new OWLEntityCollector(signature);
    axioms.forEach(
        axiom -> {
          axiom.accept(collector);
          mapping.add(axiom);
        });
    signature.stream()
        .filter(entity -> !entity.isBuiltIn() && !entity.isOWLDatatype())
        .forEach(entity -> mapping.add(FACTORY.getOWLDeclarationAxiom(entity)));
    headers.forEach(mapping::add);
    return mapping.triples;
  }

  /** A file's triples just as it has them, with blank nodes that no other file shares. */
  static Triples of(RdfDocument document, String file) {
    Function<OWLAnnotationObject, Value> node =
        part ->
            part instanceof OWLAnonymousIndividual blank
                ? Nodes.FACTORY.createBNode(file + blank.toStringID())
                : value(part);
    var triples = new Triples();
    document
        .triples()
        .forEach(
            each ->
                triples.add(
                    (Resource) node.apply(each.getSubject()),
                    Nodes.iri(each.getProperty()),
                    node.apply(each.getValue())));
    return triples;
  }

  static Value value(OWLAnnotationObject value) {
    return value instanceof OWLLiteral literal
        ? Nodes.literal(literal)
        : value instanceof OWLAnonymousIndividual blank
            ? Nodes.resource(blank)
            : Nodes.iri(value.toString());
  }

  private void add(OWLAxiom axiom) {
    // Most axioms are of this kind, and the general way costs several times as much.
    if (axiom instanceof OWLAnnotationAssertionAxiom said && !said.isAnnotated()) {
      triples.add(
          (Resource) shared(said.getSubject()),
          getPredicateNode(said.getProperty().getIRI()),
          shared(said.getValue()));
    } else {
      axiom.accept(this);
      reset();
      if (!blanks.isEmpty()) {
        blanks.clear();
      }
    }
  }

  private void add(OntologyHeader header) {
    Resource ontology =
        header.iris().isEmpty() ? getAnonymousNode(header) : Nodes.iri(header.iris().get(0));
    triples.add(ontology, RDF.TYPE, OWL.ONTOLOGY);
    header.iris().stream()
        .skip(1)
        .forEach(version -> triples.add(ontology, OWL.VERSIONIRI, Nodes.iri(version)));
    header.imports().forEach(imported -> triples.add(ontology, OWL.IMPORTS, Nodes.iri(imported)));
    header
        .annotations()
        .forEach(
            said -> triples.add(ontology, Nodes.iri(said.getProperty()), value(said.getValue())));
  }

  private Value shared(OWLAnnotationObject value) {
    return value instanceof IRI iri ? getPredicateNode(iri) : value(value);
  }

  @Override
  protected Resource getResourceNode(IRI iri) {
    return getPredicateNode(iri);
  }

  @Override
  protected org.eclipse.rdf4j.model.IRI getPredicateNode(IRI iri) {
    return names.computeIfAbsent(iri, key -> Nodes.iri(key.toString()));
  }

  @Override
  protected Resource getAnonymousNode(Object key) {
    return key instanceof OWLAnonymousIndividual individual
        ? Nodes.resource(individual)
        : blanks.computeIfAbsent(key, any -> Nodes.FACTORY.createBNode("node" + blankCount++));
  }

  @Override
  protected Literal getLiteralNode(OWLLiteral literal) {
    return Nodes.literal(literal);
  }

  @Override
  protected void addTriple(Resource subject, org.eclipse.rdf4j.model.IRI property, Value object) {
    triples.add(subject, property, object);
  }
}
