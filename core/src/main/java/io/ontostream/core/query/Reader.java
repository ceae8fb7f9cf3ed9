package io.ontostream.core.query;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.plan.Measure;
import io.ontostream.core.query.plan.Plan;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.query.read.Chart;
import io.ontostream.core.query.read.Doubt;
import io.ontostream.core.query.read.Lexicon;
import io.ontostream.core.query.read.Mentions;
import io.ontostream.core.query.read.Paths;
import io.ontostream.core.query.read.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.XSD;
import org.jspecify.annotations.Nullable;

/** One question, with what its words may mean in the graph. */
record Reader(Asked asked, Lexicon lexicon, Selector selector, Mentions mentions, Chart chart) {
  private static final Pattern EMPTY = Pattern.compile("false|0(\\.0*)?");
  private static final Map<String, Pattern> FRAMES = new ConcurrentHashMap<>();

  Reader(Asked asked, Lexicon lexicon, Paths paths, @Nullable String equipment) {
    this(asked, lexicon, paths, new Mentions(asked, lexicon, equipment));
  }

  private Reader(Asked asked, Lexicon lexicon, Paths paths, Mentions mentions) {
    this(asked, lexicon, paths.selector(), mentions, new Chart(asked, mentions, lexicon, paths));
  }

  Graph graph() {
    return lexicon.graph();
  }

  /** A term that a frame names, and the tokens that do. */
  record Slot(List<Value> terms, int from, int to) {
    Value term() {
      return terms.get(0);
    }
  }

  /**
   * The terms in the places marked X, where the question is of a frame. Articles before a name are
   * passed over, and each word is followed by a space.
   */
  Optional<List<Slot>> match(String frame) {
    String text = asked.words(0, asked.size()).replace(", ", "") + " ";
    List<Integer> places =
        IntStream.range(0, asked.size()).filter(at -> !asked.is(at, ",")).boxed().toList();
    Matcher found = FRAMES.computeIfAbsent(frame, Reader::compile).matcher(text);
    if (!found.matches()) {
      return Optional.empty();
    }
    List<Slot> slots = new ArrayList<>();
    for (int group = 1; group <= found.groupCount(); group++) {
      if (found.start(group) >= 0) {
        int from = places.get(CharMatcher.is(' ').countIn(text.substring(0, found.start(group))));
        int to =
            places.get(CharMatcher.is(' ').countIn(text.substring(0, found.end(group))) - 1) + 1;
        List<Value> terms = terms(from, to);
        if (terms.isEmpty()) {
          return Optional.empty();
        }
        slots.add(new Slot(terms, from, to));
      }
    }
    return Optional.of(slots);
  }

  /** The terms that some words name, if there is little doubt which. */
  List<Value> terms(int from, int to) {
    Map<Value, Double> senses = Maps.filterKeys(mentions.senses(from, to), Value::isIRI);
    double least = senses.values().stream().min(naturalOrder()).orElse(0.0);
    List<Value> best =
        senses.keySet().stream()
            .filter(term -> requireNonNull(senses.get(term)) < least + Doubt.TIE)
            .toList();
    boolean one =
        best.stream()
            .allMatch(
                term ->
                    graph().label(term).equalsIgnoreCase(graph().label(best.get(0)))
                        || selector.facts().classes().areEquivalent(term, best.get(0)));
    return least < Doubt.EMPTY && one ? best : List.of();
  }

  /** The likeliest reading, or all that tie with it and select something else. */
  Optional<Meaning> choose(List<Phrase> readings, Function<Phrase, Meaning> meaning) {
    List<Phrase> ranked = readings.stream().sorted(comparingDouble(chart::weight)).toList();
    Map<Set<Value>, Phrase> tied = new LinkedHashMap<>();
    ranked.stream()
        .takeWhile(phrase -> chart.weight(phrase) < chart.weight(ranked.get(0)) + Doubt.TIE)
        .forEach(phrase -> tied.putIfAbsent(selector.select(phrase.selection()), phrase));
    List<Meaning> meanings = tied.values().stream().map(meaning).toList();
    return meanings.size() > 1
        ? Optional.of(new Meaning.Ambiguous(meanings))
        : meanings.stream().findFirst();
  }

  boolean isOfTruths(Phrase phrase) {
    return selector.select(phrase.selection()).stream()
        .anyMatch(value -> value instanceof Literal text && text.getDatatype().equals(XSD.BOOLEAN));
  }

  private static Pattern compile(String frame) {
    return Pattern.compile(
        frame
            .replaceAll("\\((?!\\?)", "(?:")
            .replace("X ", "(?:(?:an?|the|any|every|each|all) )?((?:\\S+ )+?)"));
  }

  /** A graph says what is so now, and neither what used to be nor what will be. */
  Optional<Meaning> ofAnotherTime() {
    boolean passive = IntStream.range(0, asked.size()).anyMatch(asked::isBe);
    return IntStream.range(0, asked.size())
        .filter(at -> !mentions.namesThing(at))
        .filter(
            at ->
                asked.is(at, "will")
                    || (asked.is(at + 1, "to")
                        && (asked.is(at, "used")
                            ? !passive || asked.is(at + 2, "be")
                            : asked.is(at, "use") && asked.has("did"))
                        && mentions.properties(List.of(at, at + 2)).isEmpty()))
        .mapToObj(at -> asked.is(at, "will") ? "will" : asked.words(at, at + 2))
        .findFirst()
        .map(
            words ->
                new Meaning.Unreadable(
                    '"' + words + "\" asks about another time than the graph's"));
  }

  /** "That call at their home port" links each thing twice to one other, which no plan can say. */
  Optional<Meaning> pointingBack() {
    return IntStream.range(2, asked.size())
        .filter(at -> asked.is(at, "their", "its", "his", "her") && !mentions.namesThing(at))
        .filter(
            at ->
                asked.isA(at - 1, "preposition")
                    ? !asked.is(at - 1, "with", "of", "by", "for", "about")
                    : asked.tells(at - 1)
                        && !asked.isIdle(at - 1)
                        && !asked.cues(at - 1, "request"))
        .mapToObj(asked::word)
        .findFirst()
        .map(
            word ->
                new Meaning.Unreadable('"' + word + "\" points back to each thing. Ask of one"));
  }

  /** The "A" of "blood type A" is no article, and must not be passed over as one. */
  Optional<Meaning> endingInALetter() {
    int last = asked.size() - 1;
    return last > 0 && asked.is(last, "a") && !mentions.namesThing(last)
        ? Optional.of(
            new Meaning.Unreadable("the ontology has no name or value \"A\"", List.of("a")))
        : Optional.empty();
  }

  /** That only one of two Smiths fits the rest does not show that this one is meant. */
  Meaning unlessOfANamesake(Meaning meaning) {
    if (!(meaning instanceof Meaning.Planned planned)) {
      return meaning;
    }
    Selection whole = planned.plan().selection();
    // "Smith from Sales" says which.
    List<Selection> narrowed =
        whole
            .all()
            .skip(1)
            .flatMap(
                part ->
                    part instanceof Selection.Both both ? Stream.of(both.head()) : Stream.empty())
            .toList();
    List<Value> named =
        whole
            .all()
            .filter(part -> !narrowed.contains(part))
            .flatMap(
                part ->
                    part instanceof Selection.Named some ? some.nodes().stream() : Stream.empty())
            .filter(node -> node.isIRI() && !graph().isClass(node) && !graph().isProperty(node))
            .toList();
    for (Value node : named) {
      Set<Value> others = mentions.namesakes(node);
      if (!named.containsAll(others)) {
        return new Meaning.Unreadable(
            "it may mean "
                + Stream.concat(Stream.of(node), others.stream())
                    .map(graph()::label)
                    .sorted()
                    .collect(joining(" or ")));
      }
    }
    return meaning;
  }

  /** To have a stock of 0 is not to be in stock, and to have "organic false" is not to be so. */
  Meaning unlessOfEmptyValues(Meaning meaning) {
    boolean empty =
        meaning instanceof Meaning.Planned planned
            && planned
                .plan()
                .selection()
                .all()
                .anyMatch(
                    part ->
                        takesAnyValueThoughOneIsEmpty(part)
                            && !listsTheValues(planned.plan().selection(), part));
    return empty
        ? new Meaning.Unreadable("some of the values are 0 or false. Ask for a value or a bound")
        : meaning;
  }

  private static boolean listsTheValues(Selection whole, Selection part) {
    return whole instanceof Selection.Related values
        && part instanceof Selection.Related link
        && values.routes().get(0).equals(link.routes().get(0).reversed());
  }

  private boolean takesAnyValueThoughOneIsEmpty(Selection part) {
    return part instanceof Selection.Related link
        && (link.target() instanceof Selection.Anything
            || (link.target() instanceof Selection.Related values
                && values.target() instanceof Selection.Anything))
        && link.routes().stream()
            .map(route -> Iterables.getLast(route.steps()))
            .filter(step -> !step.backward() && lexicon.givesLiterals(step.property()))
            .flatMap(step -> graph().with(step.property()).stream())
            .anyMatch(edge -> EMPTY.matcher(edge.object().stringValue()).matches());
  }

  /** A theatre has not 0 seats for having them in its halls, where no theatre has any itself. */
  Meaning unlessOfALinkThatTheKindLacks(Meaning meaning) {
    boolean lacking =
        meaning instanceof Meaning.Planned planned
            && (planned.plan().goal() == Plan.Goal.COUNT
                || planned.plan().selection() instanceof Selection.Except)
            && planned.plan().selection().all().anyMatch(this::isNeverOfItsKind);
    return lacking
        ? new Meaning.Unreadable("nothing of that kind has such a link in the graph")
        : meaning;
  }

  private boolean isNeverOfItsKind(Selection part) {
    if (!(part instanceof Selection.Related link && link.target() instanceof Selection.Named one)
        || !selector.select(link).isEmpty()) {
      return false;
    }
    List<Value> types =
        one.nodes().stream()
            .flatMap(node -> selector.facts().classes().types(node).stream())
            .filter(type -> !Nodes.isBuiltIn(type))
            .toList();
    Selection kind = new Selection.OfClass(types, Selection.Level.MEMBERS);
    return !types.isEmpty()
        && selector.select(new Selection.Related(link.routes(), kind)).isEmpty();
  }

  /** What individuals do does not tell what they must or cannot do. */
  Meaning unlessOfDuty(Meaning meaning) {
    boolean modal =
        IntStream.range(1, asked.size())
            .anyMatch(
                at ->
                    asked.is(at, "can", "cannot", "must", "may")
                        && !mentions.knows(at)
                        && !asked.is(at + 1, "i", "we", "you"));
    return modal
            && meaning instanceof Meaning.Planned planned
            && planned.plan().selection().all().anyMatch(Selection.Related.class::isInstance)
            && planned
                .plan()
                .selection()
                .all()
                .filter(part -> !(part instanceof Selection.Anything))
                .flatMap(part -> selector.select(part).stream())
                .noneMatch(graph()::isClass)
        ? new Meaning.Unreadable("it asks what can or must be, and the graph says only what is")
        : meaning;
  }

  /** What a thing can hold is not told by counting what it holds. */
  Meaning unlessOfCapacity(Meaning meaning) {
    boolean can =
        IntStream.range(1, asked.size())
            .anyMatch(
                at ->
                    asked.is(at, "can", "could", "fit", "fits")
                        && !mentions.namesThing(at)
                        && !asked.is(at + 1, "i", "we", "you"));
    return can && meaning instanceof Meaning.Planned planned && countsMembers(planned.plan())
        ? new Meaning.Unreadable("it asks what can be, and the graph can only count what is")
        : meaning;
  }

  private static boolean countsMembers(Plan plan) {
    List<Selection> parts = plan.selection().all().toList();
    boolean ofKinds =
        parts.stream()
            .anyMatch(
                part ->
                    part instanceof Selection.OfClass kind
                        && kind.level() != Selection.Level.MEMBERS);
    boolean tallies =
        parts.stream()
            .anyMatch(
                part ->
                    part instanceof Selection.Extreme best
                        && best.measure() instanceof Measure.Tally);
    return !ofKinds && (plan.goal() == Plan.Goal.COUNT || tallies);
  }

  Meaning unreadable() {
    List<String> unknown =
        IntStream.range(0, asked.size())
            .filter(
                at ->
                    !asked.isIdle(at)
                        && asked.tells(at)
                        && !asked.isFormal(at)
                        && !mentions.knows(at))
            .mapToObj(asked::word)
            .distinct()
            .toList();
    for (int at = 0; at < asked.size(); at++) {
      if (unknown.isEmpty() && asked.cues(at, "excluding")) {
        return new Meaning.Unreadable("it has no reading with \"" + asked.word(at) + '"');
      }
    }
    if (chart.gaveUp()) {
      return new Meaning.Unreadable("it can be read in too many ways");
    }
    return unknown.isEmpty()
        ? new Meaning.Unreadable("the graph does not link its words in the way that it asks")
        : new Meaning.Unreadable(
            "the ontology has no name with "
                + unknown.stream().map(word -> '"' + word + '"').collect(joining(" or ")),
            unknown);
  }
}
