package io.ontostream.core.query;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Streams;
import io.ontostream.core.linking.NameIndex;
import io.ontostream.core.query.graph.Classes;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.query.read.Lexicon;
import io.ontostream.core.text.Stems;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.model.vocabulary.SKOS;
import org.eclipse.rdf4j.model.vocabulary.XSD;
import org.eclipse.rdf4j.rio.helpers.NTriplesUtil;

/** The terms that a question may be about, and how the data really links things of their kinds. */
public final class Outline {
  private static final int MAX_TERMS = 40;
  private static final int MAX_NEAR = 25;

  /** The characters of each of the three parts, which together leave room in a prompt. */
  private static final int PART = 3800;

  private static final int EDGES_SAMPLED = 2000;
  private static final int LINKS_OF_PROPERTY = 5;
  private static final int LONGEST_VALUE = 60;
  private static final int LONGEST_NAME = 8;

  private final Reader reader;
  private final Graph graph;
  private final Map<String, String> prefixes = new LinkedHashMap<>();
  private final List<Value> terms;
  private final String text;

  private Outline(Reader reader) {
    this.reader = reader;
    graph = reader.graph();
    Stream.of(RDF.NS, RDFS.NS, OWL.NS, XSD.NS, SKOS.NS)
        .forEach(known -> prefixes.put(known.getName(), known.getPrefix()));
    terms = Stream.concat(named().limit(MAX_TERMS), near().limit(MAX_NEAR)).distinct().toList();
    text = write();
  }

  /** Nothing where the question names nothing in the graph. */
  static Optional<Outline> of(Reader reader) {
    return Optional.of(new Outline(reader)).filter(outline -> !outline.terms.isEmpty());
  }

  public String text() {
    return text;
  }

  /** A query that is written with the outline's prefixes, with those that it uses declared. */
  public String withPrefixes(String query) {
    return prefixes.entrySet().stream()
        .filter(
            prefix ->
                query.contains(prefix.getValue() + ":")
                    && !query.matches("(?is).*PREFIX " + prefix.getValue() + ":.*"))
        .map(prefix -> "PREFIX %s: <%s> ".formatted(prefix.getValue(), prefix.getKey()))
        .collect(joining("", "", query));
  }

  private String write() {
    return String.join(
        "\n\n",
        part(
            "Terms whose names are like the question's words:", terms.stream().map(this::describe)),
        part(
            "How the graph links things, as [class of the subject] property [class of the object]:",
            links()),
        part(
            "Some statements about the first terms:",
            terms.stream().limit(LINKS_OF_PROPERTY).flatMap(this::samples).distinct()));
  }

  private static String part(String heading, Stream<String> lines) {
    StringBuilder part = new StringBuilder(heading);
    lines
        .takeWhile(line -> part.length() + line.length() < PART)
        .forEach(line -> part.append('\n').append(line));
    return part.toString();
  }

  /** What is said of a term, of one of its members, and by one thing that names it. */
  private Stream<String> samples(Value term) {
    Stream<Edge> incoming =
        graph.to(term).stream()
            .filter(
                edge ->
                    Lexicon.isTelling(edge.property())
                        && !reader.lexicon().annotates(edge.property()))
            .limit(2);
    return Streams.concat(
        edgesOf(term, 2),
        graph.subjects(RDF.TYPE, term).stream().limit(1).flatMap(member -> edgesOf(member, 1)),
        incoming
            .flatMap(
                edge ->
                    edge.subject().isBNode()
                        ? Stream.concat(Stream.of(edge), graph.to(edge.subject()).stream())
                        : Stream.of(edge))
            .map(this::written));
  }

  /** The longest names first. */
  private Stream<Value> named() {
    int size = reader.asked().size();
    return IntStream.iterate(LONGEST_NAME, length -> length > 0, length -> length - 1)
        .boxed()
        .flatMap(
            length ->
                IntStream.rangeClosed(0, size - length)
                    .mapToObj(from -> reader.mentions().senses(from, from + length)))
        .flatMap(senses -> senses.keySet().stream())
        .distinct();
  }

  /** The classes and properties with most of their names' words in the question. */
  private Stream<Value> near() {
    Asked asked = reader.asked();
    NameIndex<Value> names = reader.lexicon().names();
    Stems stems = Stems.of(asked.tokens());
    return IntStream.range(0, asked.size())
        .filter(at -> !asked.isIdle(at))
        .mapToObj(at -> names.holding(List.of(names.spellings(asked.word(at)))))
        .flatMap(List::stream)
        .map(NameIndex.Match::name)
        .filter(name -> graph.isClass(name.bearer()) || graph.isProperty(name.bearer()))
        .sorted(
            comparing(
                    (NameIndex.Entry<Value> name) ->
                        graph.subjects(RDF.TYPE, name.bearer()).isEmpty())
                .thenComparingInt(
                    name -> name.stems().stream().mapToInt(stem -> stems.has(stem) ? -2 : 1).sum()))
        .map(NameIndex.Entry::bearer)
        .distinct();
  }

  private String describe(Value term) {
    Classes classes = reader.selector().facts().classes();
    if (term.isLiteral()) {
      return written(term)
          + " is a value of "
          + graph.to(term).stream()
              .map(Edge::property)
              .distinct()
              .limit(2)
              .map(this::written)
              .collect(joining(", "));
    }
    String above =
        reader.selector().select(new Selection.Types(Selection.named(term))).stream()
            .map(this::written)
            .sorted()
            .collect(joining(", "));
    String kind =
        graph.isClass(term)
            ? "a class with %d members and %d subclasses"
                .formatted(classes.members(term).size(), classes.below(term).size() - 1)
            : graph.isProperty(term) ? "a property" : "an individual";
    String below =
        graph.subjects(RDFS.SUBCLASSOF, term).stream()
            .filter(Value::isIRI)
            .limit(2)
            .map(this::written)
            .collect(joining(", "));
    return written(term)
        + ": "
        + kind
        + (above.isEmpty() ? "" : "; under " + above)
        + (below.isEmpty() ? "" : "; above " + below);
  }

  /** Blank nodes are followed, since a query must pass through them. */
  private Stream<String> edgesOf(Value node, int depth) {
    return graph.from(node).stream()
        .filter(
            edge ->
                (Lexicon.isTelling(edge.property()) && !reader.lexicon().annotates(edge.property()))
                    || (node.isBNode() && edge.property().equals(RDFS.SUBCLASSOF)))
        .limit(MAX_NEAR)
        .flatMap(
            edge ->
                Stream.concat(
                    Stream.of(written(edge)),
                    edge.object().isBNode() && depth > 0
                        ? edgesOf(edge.object(), depth - 1)
                        : Stream.empty()));
  }

  /** For each property, its commonest pairs of classes; the most used properties first. */
  private Stream<String> links() {
    return graph
        .usedProperties()
        .filter(property -> Lexicon.isTelling(property) && !reader.lexicon().annotates(property))
        .sorted(comparingInt(property -> -graph.with(property).size()))
        .flatMap(
            property -> {
              List<Edge> edges = graph.with(property);
              int stride = Math.max(1, edges.size() / EDGES_SAMPLED);
              Multiset<String> pairs = LinkedHashMultiset.create();
              for (int at = 0; at < edges.size(); at += stride) {
                Edge edge = edges.get(at);
                pairs.add(
                    "[%s] %s [%s]"
                        .formatted(sort(edge.subject()), written(property), sort(edge.object())));
              }
              Edge first = edges.get(0);
              String example =
                  first.object().isLiteral() ? ", such as " + written(first.object()) : "";
              boolean ofClasses = graph.isClass(first.subject());
              return Multisets.copyHighestCountFirst(pairs).elementSet().stream()
                  .limit(ofClasses ? 1 : 3 * LINKS_OF_PROPERTY)
                  .map(pair -> pair + example);
            });
  }

  private String sort(Value node) {
    if (node.isLiteral()) {
      return "literal";
    } else if (graph.isClass(node)) {
      return node.isBNode() ? "a blank class" : "a class";
    }
    return graph.objects(node, RDF.TYPE).stream()
        .filter(type -> !Nodes.isBuiltIn(type))
        .findFirst()
        .map(this::written)
        .orElse(node.isBNode() ? "a blank node" : "no class");
  }

  private String written(Edge edge) {
    return written(edge.subject()) + " " + written(edge.property()) + " " + written(edge.object());
  }

  private String written(Value node) {
    if (node instanceof IRI iri) {
      String label = graph.label(iri);
      String name =
          iri.getLocalName().matches("\\w([\\w.-]*\\w)?")
              ? prefixes.computeIfAbsent(iri.getNamespace(), namespace -> "n" + prefixes.size())
                  + ":"
                  + iri.getLocalName()
              : "<" + iri + ">";
      return name
          + (label.replace(' ', '_').equalsIgnoreCase(iri.getLocalName())
              ? ""
              : " (" + label + ")");
    }
    return node.isBNode()
        ? "_:b" + Integer.toHexString(node.hashCode())
        : Ascii.truncate(NTriplesUtil.toNTriplesString(node, true), 2 * LONGEST_VALUE, "…");
  }
}
