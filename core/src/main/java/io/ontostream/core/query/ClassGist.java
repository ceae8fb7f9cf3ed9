package io.ontostream.core.query;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;

import io.ontostream.core.linking.NameIndex;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.plan.Plan;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.text.Stems;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Value;

/**
 * Reads a question whose words all describe one class, in any order: "which events related to
 * objects are there", "what data is recorded for a report". It asks for the class's properties or
 * for what it holds.
 */
final class ClassGist {
  /** The properties that a class or its members have, and of each family the narrowest. */
  private static final String DESCRIBING =
      """
      PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> \
      PREFIX owl: <http://www.w3.org/2002/07/owl#> \
      SELECT DISTINCT ?answer WHERE { \
      { <%1$s> rdfs:subClassOf? ?class . ?answer rdfs:domain|<%2$s> ?class . FILTER(?class != owl:Thing) } \
      UNION { { VALUES ?thing { <%1$s> } } UNION { SELECT ?thing WHERE { ?thing a <%1$s> } LIMIT 1000 } \
      ?thing ?answer ?value . \
      FILTER(EXISTS { ?answer a owl:ObjectProperty } || EXISTS { ?answer a owl:DatatypeProperty } \
      || (?thing != <%1$s> && !STRSTARTS(STR(?answer), "http://www.w3.org/"))) \
      FILTER NOT EXISTS { ?narrower rdfs:subPropertyOf ?answer . ?thing ?narrower ?value } } }""";

  private final Reader reader;
  private final Asked asked;
  private final Graph graph;

  /** The places of the words that the class must account for. */
  private final List<Integer> words;

  ClassGist(Reader reader) {
    this.reader = reader;
    asked = reader.asked();
    graph = reader.graph();
    words =
        IntStream.range(0, asked.size())
            .filter(at -> !asked.isIdle(at) && !asked.isAnd(at))
            .filter(
                at ->
                    Stream.of(
                            "kinds",
                            "attributes",
                            "request",
                            "relating",
                            "owning",
                            "describing",
                            "graph")
                        .noneMatch(cue -> asked.cues(at, cue)))
            .filter(at -> !(asked.word(at).endsWith("ly") && asked.cues(at + 1, "bland")))
            .boxed()
            .toList();
  }

  boolean asksForProperties() {
    return asked.anyCues(0, asked.size(), "attributes");
  }

  /** "Object-related events" are events, though "related" could link objects to them. */
  boolean isCompound() {
    return IntStream.range(1, asked.size())
        .anyMatch(
            at ->
                asked.is(at, "related", "based", "specific")
                    && asked.tells(at - 1)
                    && asked.tells(at + 1));
  }

  Optional<Meaning> read() {
    boolean several =
        IntStream.range(0, asked.size()).anyMatch(at -> asked.tells(at) && asked.isPlural(at));
    if (words.isEmpty()
        || !(asksForProperties() || (several && !asked.anyCues(0, asked.size(), "owning")))
        || !(asked.is(0, "what", "which") || asked.cues(0, "request"))) {
      return Optional.empty();
    }
    NameIndex<Value> names = reader.lexicon().names();
    Map<Value, Integer> lacking = new TreeMap<>(comparing(Value::stringValue));
    List<Map<String, Double>> spelt =
        words.stream().map(at -> names.spellings(asked.word(at))).toList();
    for (Map<String, Double> word : spelt) {
      for (NameIndex.Match<Value> match : names.holding(List.of(word))) {
        Value type = match.name().bearer();
        if (graph.isClass(type)
            && !graph.isDeprecated(type)
            && accountsFor(type, match.name(), spelt)) {
          lacking.merge(
              type,
              (int)
                          match.name().stems().stream()
                              .filter(stem -> !Stems.of(asked.tokens()).has(stem))
                              .count()
                      * words.size()
                      * 2
                  - match.name().stems().size(),
              Math::min);
        }
      }
    }
    int least = lacking.values().stream().min(naturalOrder()).orElse(0);
    // A class's own things are asked for only by its whole name.
    List<Meaning> meanings =
        lacking.keySet().stream()
            .filter(
                type ->
                    Objects.equals(lacking.get(type), least) && (asksForProperties() || least < 0))
            .flatMap(type -> about(type).stream())
            .toList();
    return meanings.size() > 1
        ? Optional.of(new Meaning.Ambiguous(meanings))
        : meanings.stream().findFirst();
  }

  /** Each word is in its name, or in that of a class above it. */
  private boolean accountsFor(
      Value type, NameIndex.Entry<Value> name, List<Map<String, Double>> spelt) {
    Set<String> stems = new HashSet<>(name.stems());
    reader
        .selector()
        .facts()
        .classes()
        .above(type)
        .forEach(above -> stems.addAll(Stems.of(graph.label(above)).stems()));
    return spelt.stream().noneMatch(word -> Collections.disjoint(stems, word.keySet()));
  }

  private Optional<Meaning> about(Value type) {
    if (asksForProperties()) {
      String query = DESCRIBING.formatted(type, Nodes.DOMAIN_INCLUDES);
      return Optional.of(
          new Meaning.Written(query, "the properties that describe " + graph.label(type)));
    }
    return Stream.of(Level.MEMBERS, Level.KINDS)
        .<Selection>map(level -> new Selection.OfClass(List.of(type), level))
        .filter(selection -> !reader.selector().select(selection).isEmpty())
        .findFirst()
        .map(selection -> new Meaning.Planned(new Plan(Plan.Goal.LIST, selection), false));
  }
}
