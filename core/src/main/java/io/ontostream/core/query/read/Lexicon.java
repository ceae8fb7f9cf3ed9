package io.ontostream.core.query.read;

import static java.util.Comparator.comparing;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import io.ontostream.core.linking.NameIndex;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.plan.Scale;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Naming;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.SHACL;
import org.eclipse.rdf4j.model.vocabulary.SKOS;
import org.semanticweb.owlapi.model.OWLDataProperty;

/** The names in one revision's graph: of its terms, and its short texts. Safe for many threads. */
public final class Lexicon {
  /** A longer text is prose, which nobody types to pick a thing out. */
  private static final int LONGEST_VALUE = 60;

  /** Of each class, so many members are looked up to see what whole they are parts of. */
  private static final int SAMPLE = 12;

  private final Graph graph;
  private final NameIndex<Value> names;
  private final Map<IRI, List<PropertyName>> propertyNames = new ConcurrentHashMap<>();
  private final Supplier<List<Value>> people = Suppliers.memoize(this::findPeople);
  private final Supplier<Set<String>> wholes = Suppliers.memoize(this::findWholes);

  public Lexicon() {
    this(Graph.EMPTY, new NameIndex<>());
  }

  private Lexicon(Graph graph, NameIndex<Value> names) {
    this.graph = graph;
    this.names = names;
  }

  /** The lexicon of a later revision. Only the terms that differ are worked on. */
  public Lexicon next(Graph later) {
    Graph.Change change = later.since(graph);
    return new Lexicon(
        later,
        names.next(entries(change.gone(), graph, later), entries(change.come(), later, graph)));
  }

  public Graph graph() {
    return graph;
  }

  public NameIndex<Value> names() {
    return names;
  }

  List<PropertyName> namesOf(IRI property) {
    return propertyNames.computeIfAbsent(
        property,
        key ->
            Stream.concat(
                    Stream.ofNullable(graph.term(key)).flatMap(Lexicon::texts),
                    Stream.of(graph.label(key)))
                .distinct()
                .map(PropertyName::of)
                .toList());
  }

  /** Whether a property only notes things of classes, such as tags, and so links none unasked. */
  public boolean annotates(IRI property) {
    return graph.with(property).stream()
        .limit(1)
        .anyMatch(edge -> !edge.isInherited() && graph.isClass(edge.subject()));
  }

  public boolean givesLiterals(IRI property) {
    // The first edge may be a restriction, which leads to a datatype.
    return graph.entity(property) instanceof OWLDataProperty
        || graph.with(property).stream().limit(1).anyMatch(edge -> edge.object().isLiteral());
  }

  /** The classes of people, which "who" asks for. */
  List<Value> people() {
    return people.get();
  }

  private List<Value> findPeople() {
    // Where the graph says who is a person, a ward is none for what a dictionary says.
    List<Value> named = calledPeople();
    List<Value> placed =
        named.stream()
            .filter(
                type ->
                    graph.possible().classes().above(type).stream()
                        .flatMap(this::head)
                        .anyMatch("person"::equals))
            .toList();
    return placed.isEmpty() ? named : placed;
  }

  private List<Value> calledPeople() {
    return graph.subjects(RDF.TYPE, OWL.CLASS).stream()
        .filter(type -> type.isIRI() && !graph.subjects(RDF.TYPE, type).isEmpty())
        .filter(type -> head(type).anyMatch(WordNet::isPerson))
        // WordNet's first tiger is a fierce person.
        .filter(
            type ->
                graph.possible().classes().above(type).stream()
                    .flatMap(this::head)
                    .noneMatch(
                        word ->
                            WordNet.isConcrete(word)
                                && !WordNet.isPerson(word)
                                && WordNet.isImpersonal(word)))
        .sorted(comparing(Value::stringValue))
        .toList();
  }

  private Stream<String> head(Value type) {
    return Streams.findLast(Tokenizer.split(graph.label(type)).stream()).map(Token::word).stream();
  }

  /** Whether the words name what a whole class of the graph lies in, as a country its provinces. */
  boolean isWhole(String words) {
    return wholes.get().contains(words);
  }

  /** Whether a property says something of the world, and not of how a term is written or kept. */
  public static boolean isTelling(IRI property) {
    return !Nodes.isBuiltIn(property)
        && !property.getNamespace().equals(SHACL.NAMESPACE)
        && !Set.of(SKOS.PREF_LABEL, SKOS.ALT_LABEL, SKOS.HIDDEN_LABEL, SKOS.DEFINITION)
            .contains(property);
  }

  private Set<String> findWholes() {
    Set<String> found = new HashSet<>();
    for (Value type : graph.subjects(RDF.TYPE, OWL.CLASS)) {
      List<Value> members = graph.subjects(RDF.TYPE, type);
      if (members.size() >= SAMPLE) {
        Multiset<String> votes = HashMultiset.create();
        for (Value member : members.subList(0, SAMPLE)) {
          votes.addAll(WordNet.wholes(graph.label(member).toLowerCase(Locale.ROOT)));
        }
        // One member that lies elsewhere would make the whole a real condition.
        votes.elementSet().stream()
            .filter(whole -> votes.count(whole) == SAMPLE)
            .forEach(found::add);
      }
    }
    return found;
  }

  /** The names of some terms, and those of their values that the other revision lacks. */
  private static List<NameIndex.Entry<Value>> entries(
      List<Graph.Entry> terms, Graph own, Graph other) {
    Stream<NameIndex.Entry<Value>> named =
        terms.parallelStream()
            .filter(entry -> entry.node().isIRI() && !Nodes.saysNothing(entry.node()))
            .flatMap(entry -> texts(entry.term()).map(text -> entry(entry.node(), text)));
    Stream<NameIndex.Entry<Value>> values =
        terms.stream()
            .flatMap(entry -> entry.edges().stream())
            .filter(Lexicon::givesValue)
            .map(Edge::object)
            .distinct()
            .filter(value -> other.to(value).stream().noneMatch(Lexicon::givesValue))
            .map(value -> entry(value, own.label(value)));
    return Stream.concat(named, values).filter(entry -> !entry.key().isEmpty()).toList();
  }

  private static NameIndex.Entry<Value> entry(Value bearer, String text) {
    return NameIndex.Entry.of(bearer, text, Words::stem);
  }

  private static boolean givesValue(Edge edge) {
    return edge.object() instanceof Literal value
        && value.getLabel().length() <= LONGEST_VALUE
        && !value.getLabel().contains("://")
        && isTelling(edge.property())
        && !Scale.NUMBER.reads(value);
  }

  private static Stream<String> texts(KnownTerm term) {
    Naming naming = term.getNaming();
    String local = Nodes.iri(naming.getIri()).getLocalName();
    return Streams.concat(
            Stream.of(naming.getLabel()), naming.getSynonyms().stream(), Stream.of(local))
        .filter(text -> !text.isBlank())
        .distinct();
  }
}
