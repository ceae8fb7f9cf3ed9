package io.ontostream.core.query.read;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.ontostream.core.linking.NameIndex;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.jspecify.annotations.Nullable;

/** What each run of a question's words may name: whole names, parts of names, and values. */
public final class Mentions {
  private static final int LONGEST_NAME = 14;
  private static final int LONGEST_PART = 6;

  /** Words that are part of more names than this pick out none of them. */
  private static final int MAX_PARTIAL = 8;

  private record Span(int from, int to) {}

  private final Asked asked;
  private final Lexicon lexicon;
  private final Graph graph;
  private final List<Map<String, Double>> spellings;
  private final Map<Span, Map<Value, Double>> exact = new HashMap<>();

  /** The names of things that no name as long overlaps. */
  private final List<Span> longest;

  private final Map<Span, Map<Value, Double>> senses = new HashMap<>();
  private final Map<List<Integer>, List<IRI>> properties = new HashMap<>();

  /** The equipment, where there is one, is what "it" means. */
  public Mentions(Asked asked, Lexicon lexicon, @Nullable String equipment) {
    this.asked = asked;
    this.lexicon = lexicon;
    this.graph = lexicon.graph();
    spellings =
        asked.tokens().stream().map(word -> lexicon.names().spellings(word.word())).toList();
    for (int from = 0; from < asked.size(); from++) {
      for (int to = from + 1; to <= Math.min(asked.size(), from + LONGEST_NAME); to++) {
        Map<Value, Double> found =
            equipment != null && to == from + 1 && asked.is(from, "it")
                ? exactly(Tokenizer.split(equipment))
                : canName(from, to) ? exactly(asked.tokens().subList(from, to)) : Map.of();
        if (!found.isEmpty()) {
          exact.put(new Span(from, to), found);
        }
      }
    }
    List<Span> names =
        exact.keySet().stream()
            .filter(
                span ->
                    asked.tells(span.from)
                        && !isDegree(span.from)
                        && requireNonNull(exact.get(span)).keySet().stream()
                            .anyMatch(node -> node.isIRI() && !graph.isProperty(node)))
            .toList();
    longest =
        names.stream()
            .filter(
                name ->
                    names.stream()
                        .noneMatch(
                            other ->
                                !other.equals(name)
                                    && other.from < name.to
                                    && name.from < other.to
                                    && other.to - other.from >= name.to - name.from))
            .toList();
  }

  /** Whether the word is in the whole name of a class, an individual or a value. */
  public boolean namesThing(int at) {
    return exact.entrySet().stream()
        .filter(name -> name.getKey().from <= at && at < name.getKey().to)
        .anyMatch(name -> name.getValue().keySet().stream().anyMatch(n -> !graph.isProperty(n)));
  }

  /** Whether a run splits the longest name at one of its ends, or lies inside a class's name. */
  boolean cutsName(int from, int to) {
    return longest.stream()
        .anyMatch(
            name -> {
              boolean starts = name.from < from && from < name.to;
              boolean ends = name.from < to && to < name.to;
              boolean inside = name.from <= from && to <= name.to;
              return (starts || ends)
                  && (!inside
                      || requireNonNull(exact.get(name)).keySet().stream()
                          .anyMatch(graph::isClass));
            });
  }

  /** Whether any name at all holds the word. */
  public boolean knows(int at) {
    return namesThing(at) || lexicon.names().knows(spellings.get(at));
  }

  /** The properties whose whole names are these words. */
  public List<IRI> properties(List<Integer> words) {
    return properties.computeIfAbsent(List.copyOf(words), this::findProperties);
  }

  /** "Seeds" are no seed lots, where there is a "number of seeds". */
  boolean areOfAValueRatherThan(Value type, int from, int to) {
    Asked label = new Asked(graph.label(type));
    return !isWholeName(from, to)
        && label.size() > 1
        && !Likeness.spells(asked.word(to - 1), label.word(label.size() - 1))
        && lexicon.names().holding(spellings.subList(from, to)).stream()
            .anyMatch(
                match ->
                    match.name().bearer() instanceof IRI property
                        && graph.isProperty(property)
                        && lexicon.givesLiterals(property));
  }

  private List<IRI> findProperties(List<Integer> words) {
    return words.isEmpty()
        ? List.of()
        : lexicon.names().holding(words.stream().map(spellings::get).toList()).stream()
            .filter(match -> match.missing().isEmpty() && graph.isProperty(match.name().bearer()))
            .map(match -> (IRI) match.name().bearer())
            .distinct()
            .toList();
  }

  /** The terms and values that the words may name, each with its doubt. */
  public Map<Value, Double> senses(int from, int to) {
    return senses.computeIfAbsent(new Span(from, to), this::findSenses);
  }

  /** The others of its kind that every mention of an individual fits as well: "Smith". */
  public Set<Value> namesakes(Value node) {
    List<Value> types = graph.objects(node, RDF.TYPE);
    return senses.values().stream()
        .filter(named -> named.containsKey(node))
        .map(
            named ->
                Maps.filterEntries(
                        named,
                        other ->
                            !other.getKey().equals(node)
                                && other.getValue() < requireNonNull(named.get(node)) + Doubt.TIE
                                && !Collections.disjoint(
                                    types, graph.objects(other.getKey(), RDF.TYPE)))
                    .keySet())
        .min(comparing(Set::size))
        .orElse(Set.of());
  }

  boolean isWholeName(int from, int to) {
    return exact.containsKey(new Span(from, to));
  }

  private Map<Value, Double> findSenses(Span span) {
    Map<Value, Double> found = new LinkedHashMap<>(exact.getOrDefault(span, Map.of()));
    if (span.to - span.from > LONGEST_PART
        || !asked.tells(span.from)
        || !asked.tells(span.to - 1)) {
      return found;
    }
    shared(span).forEach(node -> found.merge(node, -Doubt.SLIGHT, Math::min));
    boolean named = found.keySet().stream().anyMatch(node -> graph.isClass(node));
    if (!named && !isInsideName(span)) {
      // Where there is an Aurora, no other ship is meant for being called Aurora II.
      Set<Value> kinds =
          found.keySet().stream()
              .flatMap(node -> graph.objects(node, RDF.TYPE).stream())
              .collect(Collectors.toSet());
      Maps.filterKeys(
              partial(span), node -> Collections.disjoint(kinds, graph.objects(node, RDF.TYPE)))
          .forEach(found::putIfAbsent);
    }
    if (found.isEmpty() && span.to == span.from + 1 && !asked.cues(span.from, "bland")) {
      for (String other : WordNet.otherNames(asked.word(span.from))) {
        exactly(Tokenizer.split(other))
            .forEach((node, doubt) -> found.putIfAbsent(node, doubt + Doubt.EMPTY));
      }
    }
    return found;
  }

  /** "Heating" in "heating and cooling coils", and "alarms" in "smoke sensors and alarms". */
  private List<Value> shared(Span span) {
    List<Token> own = asked.tokens().subList(span.from, span.to);
    List<List<Token>> whole = new ArrayList<>();
    if (asked.is(span.to, "and", "or")) {
      int start = asked.isA(span.to + 1, "determiner") ? span.to + 3 : span.to + 2;
      for (int from = start; asked.tells(from - 1) && asked.tells(from); from++) {
        for (int to = from + 1; asked.tells(to - 1); to++) {
          whole.add(
              Stream.concat(own.stream(), asked.tokens().subList(from, to).stream()).toList());
        }
      }
    } else if (asked.is(span.from - 1, "and", "or")) {
      for (int from = span.from - 3; asked.tells(from) && asked.tells(from + 1); from--) {
        whole.add(
            0,
            Stream.concat(asked.tokens().subList(from, span.from - 2).stream(), own.stream())
                .toList());
      }
    }
    return whole.stream()
        .map(tokens -> exactly(tokens).keySet().stream().filter(graph::isClass).toList())
        .filter(classes -> !classes.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private Map<Value, Double> partial(Span span) {
    List<Integer> words =
        IntStream.range(span.from, span.to)
            .filter(at -> NameIndex.tells(asked.tokens().get(at)))
            .boxed()
            .toList();
    boolean broken =
        IntStream.range(span.from, span.to)
            .anyMatch(at -> !asked.tells(at) && !asked.is(at, "of", "for", "and", "the"));
    if (broken || words.stream().allMatch(at -> asked.isIdle(at) || asked.isFormal(at))) {
      return Map.of();
    }
    Map<Value, Double> found = new HashMap<>();
    for (NameIndex.Match<Value> match :
        lexicon.names().holding(words.stream().map(spellings::get).toList())) {
      Value node = match.name().bearer();
      List<Token> name = match.name().words();
      double doubt = match.doubt() + rank(node) + (match.ordered() ? 0.1 : Doubt.SLIGHT + 0.1);
      for (int place : match.missing()) {
        String word = name.get(place).word();
        // Without its head, a class's name is another thing's: a "pump seal" is no pump.
        boolean head = graph.isClass(node) && place == name.size() - 1;
        doubt += asked.echoes(word) ? Doubt.SLIGHT : head ? Doubt.EMPTY : Doubt.USUAL;
        doubt +=
            Negations.negates(word) || Words.isA("negating prefix", word)
                ? Double.POSITIVE_INFINITY
                : 0;
      }
      // "Only oil" is no part of the name "oil".
      boolean drops =
          IntStream.range(span.from, span.to)
              .filter(at -> asked.tells(at) && !words.contains(at))
              .anyMatch(at -> name.stream().noneMatch(word -> asked.is(at, word.word())));
      // Titanic has the stem of Titan, and is another ship.
      boolean derived =
          !graph.isClass(node)
              && match.doubt() == 0
              && words.stream()
                  .map(asked::word)
                  .anyMatch(
                      word ->
                          WordNet.verb(word).isEmpty()
                              && name.stream()
                                  .noneMatch(own -> own.lemma().equals(Words.lemma(word))));
      boolean enough =
          !drops
              && !lacksATurningWord(Tokenizer.split(match.name().text()))
              // The "05" of a tag is no part of a date.
              && !(node.isLiteral() && node.stringValue().chars().noneMatch(Character::isLetter))
              && !derived
              && match.missing().size() <= (graph.isClass(node) ? words.size() : 2 * words.size());
      if (enough && Double.isFinite(doubt) && !graph.isProperty(node)) {
        found.merge(node, doubt, Math::min);
      }
    }
    double least = found.values().stream().min(naturalOrder()).orElse(0.0);
    found.values().removeIf(doubt -> doubt > least + Doubt.USUAL);
    return found.size() > MAX_PARTIAL
        ? Map.of()
        : ImmutableSortedMap.copyOf(found, comparing(Value::toString));
  }

  /** "Service" alone is no part of "out of service". */
  private boolean lacksATurningWord(List<Token> name) {
    return name.stream()
        .map(Token::word)
        .anyMatch(
            word ->
                (Asked.cues("weighty").contains(word) || Negations.negates(word))
                    && !asked.has(word));
  }

  private boolean isInsideName(Span span) {
    return exact.entrySet().stream()
        .filter(
            name ->
                name.getValue().keySet().stream()
                    .anyMatch(node -> node.isIRI() && !graph.isProperty(node)))
        .map(Map.Entry::getKey)
        .anyMatch(
            name ->
                name.from <= span.from
                    && span.to <= name.to
                    && !name.equals(span)
                    && !isDegree(name.from));
  }

  public boolean isDegree(int at) {
    return Degree.superlative(asked, at) != null;
  }

  private boolean canName(int from, int to) {
    return IntStream.range(from, to).anyMatch(asked::tells)
        && !asked.isAnd(from)
        && !asked.isAnd(to - 1)
        && !asked.tokens().get(from).isMark()
        && !asked.tokens().get(to - 1).isMark();
  }

  private Map<Value, Double> exactly(List<Token> tokens) {
    Map<Value, Double> found = new TreeMap<>(comparing(Value::toString));
    lexicon.names().exactly(tokens).forEach(name -> found.put(name.bearer(), rank(name.bearer())));
    for (Value value : List.copyOf(found.keySet())) {
      List<Edge> holding = value.isLiteral() ? graph.to(value) : List.of();
      if (holding.size() == 1 && identifies(holding.get(0).property())) {
        found.putIfAbsent(holding.get(0).subject(), Doubt.TIE / 2);
      }
    }
    if (found.keySet().stream().anyMatch(graph::isClass)) {
      found.replaceAll((node, doubt) -> graph.isClass(node) ? doubt : doubt + Doubt.USUAL);
    }
    return found;
  }

  private boolean identifies(IRI property) {
    return lexicon.namesOf(property).stream()
        .anyMatch(
            name ->
                !name.words().isEmpty()
                    && Asked.cues("identifying").contains(Iterables.getLast(name.words())));
  }

  /** A live term comes before a value that is spelt like it, and that before a retired term. */
  private double rank(Value node) {
    return graph.isDeprecated(node) ? Doubt.EMPTY : node.isLiteral() ? Doubt.SLIGHT : 0;
  }
}
