package io.ontostream.core.query.graph;

import static java.util.Comparator.comparing;

import io.ontostream.events.EntityKind;
import io.ontostream.events.KnownTerm;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.semanticweb.owlapi.model.OWLEntity;

/** The named individuals of a graph, as OWL entities, with their told and inferred facts. */
public final class Individuals {
  /** A literal that a data or annotation property gives. */
  public record Attribute(OWLEntity property, String name, String text) {}

  /** A link to another individual; {@code incoming} where that one is the subject. */
  public record Tie(OWLEntity property, String name, OWLEntity other, boolean incoming) {}

  private final Graph graph;

  public Individuals(Graph graph) {
    this.graph = graph;
  }

  /** By IRI. */
  public List<OWLEntity> all() {
    return individuals(graph.entries().stream().map(Graph.Entry::node));
  }

  /** The label, and then the synonyms. */
  public List<String> names(OWLEntity individual) {
    KnownTerm term = graph.term(Nodes.iri(individual));
    return term == null
        ? List.of()
        : Stream.concat(
                Stream.of(term.getNaming().getLabel()), term.getNaming().getSynonyms().stream())
            .toList();
  }

  /** Its told classes, and then all that are above them. */
  public List<OWLEntity> types(OWLEntity individual) {
    return graph.possible().classes().types(Nodes.iri(individual)).stream()
        .filter(type -> type.isIRI() && graph.isClass(type))
        .map(type -> graph.entity((IRI) type))
        .toList();
  }

  /** The members of a class and of those below it, by IRI. */
  public List<OWLEntity> members(OWLEntity type) {
    return individuals(graph.possible().classes().members(Nodes.iri(type)).stream());
  }

  /** Its own, and those that its classes fix. Labels and comments are left out. */
  public List<Attribute> attributes(OWLEntity individual) {
    return graph.certain().held(Nodes.iri(individual)).stream()
        .filter(edge -> edge.object().isLiteral() && !Nodes.isBuiltIn(edge.property()))
        .map(
            edge ->
                new Attribute(
                    graph.entity(edge.property()),
                    graph.label(edge.property()),
                    edge.object().stringValue()))
        .toList();
  }

  /** The texts and IRIs that it has under {@code rdfs:seeAlso}. */
  public List<String> seeAlso(OWLEntity individual) {
    return graph.from(Nodes.iri(individual)).stream()
        .filter(edge -> edge.property().equals(RDFS.SEEALSO))
        .map(edge -> edge.object().stringValue())
        .toList();
  }

  /** Its told links, outgoing first. */
  public List<Tie> ties(OWLEntity individual) {
    IRI node = Nodes.iri(individual);
    return Stream.concat(
            graph.from(node).stream().flatMap(edge -> tie(edge, edge.object(), false)),
            graph.to(node).stream().flatMap(edge -> tie(edge, edge.subject(), true)))
        .toList();
  }

  private Stream<Tie> tie(Edge edge, Value other, boolean incoming) {
    IRI property = edge.property();
    return other instanceof IRI named && isIndividual(named) && !Nodes.isBuiltIn(property)
        ? Stream.of(
            new Tie(graph.entity(property), graph.label(property), graph.entity(named), incoming))
        : Stream.empty();
  }

  private List<OWLEntity> individuals(Stream<? extends Value> nodes) {
    return nodes
        .filter(this::isIndividual)
        .sorted(comparing(Value::stringValue))
        .map(node -> graph.entity((IRI) node))
        .toList();
  }

  private boolean isIndividual(Value node) {
    KnownTerm term = graph.term(node);
    return term != null && term.getNaming().getKind() == EntityKind.INDIVIDUAL;
  }
}
