package io.ontostream.core.query.graph;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.events.EntityKind;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * The told statements of one revision, each kept with the term that it is about. Immutable, and
 * safe for many threads. {@link Entailments} adds what follows from them.
 */
public final class Graph {
  /** One resource: its records, of which the first is the one to show, and their edges. */
  public record Entry(Resource node, List<KnownTerm> records, List<Edge> edges) {
    public KnownTerm term() {
      return records.get(0);
    }
  }

  /** What the step from the revision before took away and added. */
  public record Change(List<Entry> gone, List<Entry> come) {}

  public static final Graph EMPTY = new Graph(Map.of(), EdgeIndex.EMPTY);

  /** An IRI that names several entities is first a class, and last an individual. */
  private static final Comparator<KnownTerm> LEADING =
      comparing((KnownTerm term) -> term.getNaming().getKind());

  private final Map<String, Entry> entries;
  private final EdgeIndex edges;
  private final Supplier<Entailments> possible =
      Suppliers.memoize(() -> Entailments.possible(this));
  private final Supplier<Entailments> certain = Suppliers.memoize(() -> possible().certain());

  private Graph(Map<String, Entry> entries, EdgeIndex edges) {
    this.entries = entries;
    this.edges = edges;
  }

  public static Graph of(Collection<KnownTerm> terms) {
    return EMPTY.next(terms);
  }

  /** The graph of a later revision. Only the terms that differ are worked on. */
  public Graph next(Collection<KnownTerm> terms) {
    Map<String, List<KnownTerm>> records = Maps.newHashMapWithExpectedSize(terms.size());
    for (KnownTerm term : terms) {
      records.computeIfAbsent(term.getNaming().getIri(), iri -> new ArrayList<>(1)).add(term);
    }
    Map<String, Entry> next = Maps.newHashMapWithExpectedSize(records.size());
    List<String> fresh = new ArrayList<>();
    records.forEach(
        (iri, own) -> {
          own.sort(LEADING);
          Entry old = entries.get(iri);
          if (old != null && old.records.equals(own)) {
            next.put(iri, old);
          } else {
            fresh.add(iri);
          }
        });
    Map<String, Resource> nodes = new ConcurrentHashMap<>();
    Function<String, Resource> shared = text -> nodes.computeIfAbsent(text, Nodes::resource);
    fresh.parallelStream()
        .map(iri -> entry(shared.apply(iri), requireNonNull(records.get(iri)), shared))
        .toList()
        .forEach(entry -> next.put(entry.term().getNaming().getIri(), entry));
    Change change = change(entries, next);
    return new Graph(next, edges.next(edgesOf(change.gone), edgesOf(change.come)));
  }

  public Change since(Graph earlier) {
    return change(earlier.entries, entries);
  }

  /** What is told, and all that it entails or allows. */
  public Entailments possible() {
    return possible.get();
  }

  /** The same without what a class merely allows, for questions that take a yes. */
  public Entailments certain() {
    return certain.get();
  }

  public Collection<Entry> entries() {
    return Collections.unmodifiableCollection(entries.values());
  }

  /** The classes, properties and named individuals, by kind and then by IRI. */
  public List<KnownTerm> terms() {
    return entries.values().stream()
        .filter(entry -> entry.node.isIRI())
        .flatMap(Graph::firstOfEachKind)
        .filter(term -> term.getNaming().getKind() != EntityKind.ANNOTATION_PROPERTY)
        .filter(term -> term.getNaming().getKind() != EntityKind.DATATYPE)
        .sorted(LEADING.thenComparing(term -> term.getNaming().getIri()))
        .toList();
  }

  /** The classes and properties. */
  public Stream<OWLEntity> schema() {
    return Stream.of(OWL.CLASS, OWL.OBJECTPROPERTY, OWL.DATATYPEPROPERTY)
        .flatMap(kind -> subjects(RDF.TYPE, kind).stream())
        .filter(Value::isIRI)
        .map(node -> entity((IRI) node))
        .distinct()
        .sorted();
  }

  /** The names of some entities, by which axioms about them can be worded. */
  public Vocabulary vocabulary(Stream<OWLEntity> entities) {
    Map<OWLEntity, Naming> namings = new LinkedHashMap<>();
    entities.forEach(
        entity ->
            Optional.ofNullable(term(Nodes.iri(entity)))
                .ifPresent(term -> namings.put(entity, term.getNaming())));
    return new Vocabulary(namings);
  }

  public @Nullable KnownTerm term(Value node) {
    Entry entry = node.isIRI() ? entries.get(node.stringValue()) : null;
    return entry == null ? null : entry.term();
  }

  /** The OWL entity that a node is; an individual where nothing says otherwise. */
  public OWLEntity entity(IRI node) {
    KnownTerm term = term(node);
    return TermCodec.entity(
        node.stringValue(), term == null ? EntityKind.INDIVIDUAL : term.getNaming().getKind());
  }

  /** A resource's label, or a literal's text. */
  public String label(Value node) {
    KnownTerm term = term(node);
    if (term != null) {
      return term.getNaming().getLabel();
    }
    return node instanceof IRI iri
        ? iri.getLocalName()
        : node.isBNode() ? "something" : node.stringValue();
  }

  public boolean isClass(Value node) {
    return node.isBNode()
        ? objects(node, RDF.TYPE).contains(OWL.CLASS)
        : is(node, EntityKind.CLASS);
  }

  public boolean isProperty(Value node) {
    return is(node, EntityKind.OBJECT_PROPERTY)
        || is(node, EntityKind.DATA_PROPERTY)
        || is(node, EntityKind.ANNOTATION_PROPERTY);
  }

  /** Whether it is a term of the graph, or stands in any statement. */
  public boolean knows(IRI node) {
    return term(node) != null || !to(node).isEmpty() || !with(node).isEmpty();
  }

  public boolean isDeprecated(Value node) {
    KnownTerm term = term(node);
    return term != null && term.getNaming().getDeprecated();
  }

  public List<Edge> from(Value subject) {
    return edges.from(subject);
  }

  public List<Edge> to(Value object) {
    return edges.to(object);
  }

  public List<Edge> with(IRI property) {
    return edges.with(property);
  }

  /** The properties that some edge has. */
  public Stream<IRI> usedProperties() {
    return edges.byProperty().keySet().stream()
        .map(IRI.class::cast)
        .sorted(comparing(IRI::stringValue));
  }

  /** The told values of a property. */
  public List<Value> objects(Value subject, IRI property) {
    List<Value> objects = new ArrayList<>(2);
    for (Edge edge : from(subject)) {
      if (edge.property().equals(property)) {
        objects.add(edge.object());
      }
    }
    return objects;
  }

  public List<Value> subjects(IRI property, Value object) {
    List<Value> subjects = new ArrayList<>(2);
    for (Edge edge : to(object)) {
      if (edge.property().equals(property)) {
        subjects.add(edge.subject());
      }
    }
    return subjects;
  }

  private boolean is(Value node, EntityKind kind) {
    KnownTerm term = term(node);
    return term != null && term.getNaming().getKind() == kind;
  }

  private static Stream<KnownTerm> firstOfEachKind(Entry entry) {
    Set<EntityKind> seen = EnumSet.noneOf(EntityKind.class);
    return entry.records.stream().filter(term -> seen.add(term.getNaming().getKind()));
  }

  private static Entry entry(
      Resource node, List<KnownTerm> records, Function<String, Resource> nodes) {
    return new Entry(node, List.copyOf(records), TermEdges.of(node, records, nodes));
  }

  private static Change change(Map<String, Entry> before, Map<String, Entry> after) {
    return new Change(onlyIn(before, after), onlyIn(after, before));
  }

  // An entry that a revision leaves alone is the same object in the next graph.
  @SuppressWarnings("ReferenceEquality")
  private static List<Entry> onlyIn(Map<String, Entry> one, Map<String, Entry> other) {
    return one.entrySet().stream()
        .filter(entry -> other.get(entry.getKey()) != entry.getValue())
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }

  private static List<Edge> edgesOf(List<Entry> entries) {
    return entries.stream().flatMap(entry -> entry.edges.stream()).toList();
  }
}
