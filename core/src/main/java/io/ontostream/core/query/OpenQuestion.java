package io.ontostream.core.query;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import io.ontostream.core.query.Reader.Slot;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Plan;
import io.ontostream.core.query.plan.Plan.Goal;
import io.ontostream.core.query.plan.Scale;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.query.read.Chart;
import io.ontostream.core.query.read.Doubt;
import io.ontostream.core.query.read.Phrase;
import io.ontostream.core.query.read.Phrase.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDFS;

/** Reads a question that asks for things, for a number or for a place. */
final class OpenQuestion {
  private static final List<String> PLACING =
      List.of(
          "(what|which) (kind|type|sort|category|class) (of thing )?(is|are) X (in |under )?",
          "(what|which) (category|class|kind) (does|do) X (fall under|belong to|go under|come under|go in) ",
          "(what|which) (does|do) X (fall|go|come) under ",
          "X (falls|goes|comes|belongs|is) (under|to|in) (what|which)( category| class| kind)? ",
          "(whats |what is |what are |what )?(the )?(parents?|superclass|superclasses|parent class|parent classes|supertypes?) of X ",
          "(whats|what is|what) X (an? )?(kind|type|sort|subclass|instance) of ",
          "(whats|what is|who is|what|tell me about|describe) (?!the |our |my )X ");
  private static final List<String> BELOW =
      List.of(
          "(what|which|whats)( is| are| falls| goes| comes| counts| classes are)? (under|below|as) X ");
  private static final ImmutableMap<String, IRI> OF_PROPERTY =
      ImmutableMap.of("inverse", OWL.INVERSEOF, "domain", RDFS.DOMAIN, "range", RDFS.RANGE);

  private static final Pattern TAIL =
      Pattern.compile(
          " (?:and|if so)(?: ,)? (?:(?:what|which)(?: are they| is it| ones?)?|where can (?:i|we) find (?:it|them))$");

  private final Reader reader;
  private final Asked asked;
  private final Chart chart;
  private final Selector selector;

  /** Where the question ends, without an "and what are they". */
  private final int end;

  OpenQuestion(Reader reader) {
    this.reader = reader;
    asked = reader.asked();
    chart = reader.chart();
    selector = reader.selector();
    end = asked.size() - tail(asked);
  }

  /** How many words at the end only ask to be shown what was spoken of: "and what are they". */
  static int tail(Asked asked) {
    Matcher tail = TAIL.matcher(asked.words(0, asked.size()));
    return tail.find() ? CharMatcher.is(' ').countIn(tail.group()) : 0;
  }

  Optional<Meaning> read() {
    return byForm()
        .map(
            meaning ->
                meaning instanceof Meaning.Planned planned
                    ? planned(
                        planned.plan().goal(),
                        ofTheClassItself(withEitherLevel(planned.plan().selection())))
                    : meaning)
        .map(reader::unlessOfCapacity);
  }

  private Optional<Meaning> byForm() {
    int start = 0;
    while (start < end
        && (asked.cues(start, "request") || !asked.tells(start))
        && !asked.denies(start)
        && !reader.mentions().namesThing(start)
        && !asked.is(start, "wheres")) {
      start++;
    }
    int at = start;
    if (asked.anyCues(0, end, "advice")) {
      return Optional.empty();
    } else if (asked.is(0, "for") && asked.is(1, "each", "every", "all")) {
      return list(
          IntStream.range(3, end)
              .filter(
                  split -> asked.is(split, ",", "what", "which") || asked.cues(split, "request"))
              .boxed()
              .flatMap(split -> chart.forEach(2, split, end).stream())
              .toList());
    } else if (asked.is(at, "how")) {
      return asked.is(at + 1, "many", "much") ? count(at + 2) : degree(at + 1);
    } else if (asked.is(at, "where", "wheres")) {
      return place(at + 1);
    } else if (asked.is(at, "when")) {
      return list(chart.within(at + 1, end).stream().filter(this::isNumeric).toList());
    }
    return ofSchema().or(() -> aggregate(at)).or(this::things);
  }

  private Optional<Meaning> things() {
    List<Phrase> readings = chart.within(0, end).stream().filter(this::isWanted).toList();

    ClassGist gist = new ClassGist(reader);
    boolean sure =
        readings.stream()
            .limit(1)
            .anyMatch(
                best ->
                    !selector.select(best.selection()).isEmpty()
                        && (gist.asksForProperties()
                            ? best.form() != Form.VALUES && best.doubt() < Doubt.STEP
                            : !gist.isCompound()));
    if (sure) {
      return list(readings);
    }
    return gist.read().or(() -> list(readings));
  }

  /** "The pump" alone asks for nothing, and a name alone is its own answer. */
  private boolean isWanted(Phrase phrase) {
    return switch (phrase.form()) {
      case NAME -> false;
      case CLASS ->
          !asked.is(0, "who")
              && IntStream.range(0, end)
                  .anyMatch(
                      at ->
                          (asked.isPlural(at) && asked.tells(at))
                              || asked.is(at, "all", "every", "which", "list", "there", "have"));
      case CATEGORY, VALUES, NARROWED, CLAUSE ->
          !(asked.is(0, "who", "whom") && isNumeric(phrase))
              && !(asked.is(0, "which") && reader.isOfTruths(phrase))
              && !passesOverASuperlative(phrase)
              && !ranksOneFigure(phrase);
    };
  }

  private Optional<Meaning> list(List<Phrase> readings) {
    return reader
        .choose(
            readings,
            phrase ->
                planned(
                    Goal.LIST,
                    end < asked.size() ? withColumn(phrase.selection()) : phrase.selection()))
        .map(this::ofOneNamesake);
  }

  /** The figures of several things of one name would not say whose each is. */
  private Meaning ofOneNamesake(Meaning meaning) {
    if (meaning instanceof Meaning.Planned planned
        && planned.plan().selection() instanceof Selection.Related values
        && values.target() instanceof Selection.Named named
        && selector.select(values).size() > 1
        && selector.select(values).stream().allMatch(Value::isLiteral)) {
      List<Meaning> each =
          named.nodes().stream()
              .<Selection>map(node -> new Selection.Related(values.routes(), Selection.named(node)))
              .filter(own -> !selector.select(own).isEmpty())
              .map(own -> planned(Goal.LIST, own))
              .toList();
      return each.size() > 1 ? new Meaning.Ambiguous(each) : meaning;
    }
    return meaning;
  }

  private Optional<Meaning> count(int from) {
    List<Phrase> readings = new ArrayList<>(chart.within(from, end));
    readings.removeIf(phrase -> phrase.form() == Form.NAME);
    // "How many people live in" asks for a figure that the graph holds.
    for (int start = from + 1; start < end; start++) {
      List<Integer> words = IntStream.range(from, start).filter(asked::tells).boxed().toList();
      if (!words.isEmpty() && IntStream.range(from, start).noneMatch(asked::denies)) {
        for (Phrase things : chart.within(start, end)) {
          readings.addAll(chart.numbers(things, "", words));
        }
      }
    }
    boolean much = asked.is(from - 1, "much");
    // "How much is a ticket" asks for a price, and not for the tickets sold.
    readings.removeIf(phrase -> much && asked.isBe(from) && phrase.doubt() >= Doubt.SLIGHT);
    // "How much does it weigh", and "how much is it", which asks for the price.
    if (much && asked.isA(from, "auxiliary")) {
      chart
          .within(from + 1, end - 1)
          .forEach(things -> readings.addAll(chart.numbers(things, "", List.of(end - 1))));
      chart
          .within(from + 1, end)
          .forEach(things -> readings.addAll(chart.numbers(things, "expensive", List.of())));
    }
    readings.removeIf(phrase -> much && !isNumeric(phrase));
    readings.removeIf(
        phrase -> Scale.of(selector.select(phrase.selection())).equals(Optional.of(Scale.DAY)));
    return reader
        .choose(
            readings,
            phrase ->
                planned(
                    !isNumeric(phrase) ? Goal.COUNT : isOfSeveral(phrase) ? Goal.SUM : Goal.LIST,
                    phrase.selection()))
        .map(new Restrictions(reader)::counting)
        .or(new Restrictions(reader)::numberHad)
        .map(this::ofOneNamesake);
  }

  /** "How long is", "how heavy are". */
  private Optional<Meaning> degree(int adjective) {
    List<Phrase> readings = new ArrayList<>();
    if (asked.isBe(adjective + 1)) {
      for (Phrase things : chart.within(adjective + 2, end)) {
        readings.addAll(chart.numbers(things, asked.word(adjective), List.of()));
      }
    }
    return list(readings);
  }

  private Optional<Meaning> place(int from) {
    List<Phrase> readings = new ArrayList<>();
    int last = asked.cues(end - 1, "placed") ? end - 1 : end;
    int start = from;
    // "Where was Anna born": a property that is named after the verb says so itself.
    int verb = asked.isA(end - 1, "preposition") ? end - 2 : end - 1;
    if (asked.isA(from, "auxiliary") && !reader.mentions().properties(List.of(verb)).isEmpty()) {
      List<Phrase> named =
          chart.within(from + 1, verb).stream()
              .flatMap(things -> chart.placesTo(verb, things).stream())
              .toList();
      if (!named.isEmpty()) {
        return list(named);
      }
    }
    if (asked.isA(from, "auxiliary") && asked.is(from + 1, "i", "we", "you", "one")) {
      start = from + 3;
      if (!asked.is(from + 2, "find", "get", "see")) {
        return list(
            chart.within(start, end).stream()
                .flatMap(things -> chart.placesTo(from + 2, things).stream())
                .toList());
      }
    }
    for (Phrase things : chart.within(start, last)) {
      boolean texts =
          things.form() == Form.VALUES
              && selector.select(things.selection()).stream().anyMatch(Value::isLiteral);
      readings.addAll(texts && !isNumeric(things) ? List.of(things) : chart.places(things));
    }
    return list(readings);
  }

  /** "The number of", "the total", "the average". */
  private Optional<Meaning> aggregate(int at) {
    int counting = asked.is(at, "total") ? at + 1 : at;
    if (asked.is(counting, "count")
        || (asked.is(counting, "number") && asked.is(counting + 1, "of"))) {
      return count(counting + 1);
    }
    int last = asked.cues(end - 1, "total") ? end - 1 : end;
    Goal goal = asked.cues(at, "average") ? Goal.AVERAGE : Goal.SUM;
    if (!asked.cues(at, "average") && !asked.cues(at, "total") && last == end) {
      return Optional.empty();
    }
    List<Phrase> readings =
        chart.within(last == end ? at + 1 : at, last).stream()
            .filter(phrase -> isNumeric(phrase) && phrase.selection() instanceof Selection.Related)
            .toList();
    return reader.choose(readings, phrase -> planned(goal, phrase.selection()));
  }

  private Optional<Meaning> ofSchema() {
    for (Map.Entry<String, IRI> aspect : OF_PROPERTY.entrySet()) {
      String frame =
          "(whats |what is |what are |what )?(the )?"
              + aspect.getKey()
              + "s? of (the )?(relation |property )?X (relation |property |relationship )?";
      Optional<Value> property =
          reader.match(frame).stream()
              .flatMap(slots -> slots.get(0).terms().stream())
              .filter(reader.graph()::isProperty)
              .findFirst();
      if (property.isPresent()) {
        return Optional.of(
            planned(
                Goal.LIST,
                Selection.related(
                    new Step(aspect.getValue(), true), Selection.named(property.get()))));
      }
    }
    return first(PLACING)
        .<Selection>map(slots -> new Selection.Types(new Selection.Named(slots.get(0).terms())))
        .or(
            () ->
                first(List.of("(what|which) (kinds?|types?|sorts?) of X (is|are) X "))
                    .map(this::kindOf)
                    .filter(kinds -> !selector.select(kinds).isEmpty()))
        .or(
            () ->
                first(BELOW)
                    .filter(slots -> reader.graph().isClass(slots.get(0).term()))
                    .map(slots -> new Selection.OfClass(slots.get(0).terms(), Level.KINDS)))
        .map(selection -> planned(Goal.LIST, selection));
  }

  /** "What kind of machine is a pump". */
  private Selection kindOf(List<Slot> slots) {
    return new Selection.Both(
        new Selection.Types(new Selection.Named(slots.get(1).terms())),
        new Selection.OfClass(slots.get(0).terms(), Level.ALL));
  }

  private Optional<List<Slot>> first(List<String> frames) {
    return frames.stream()
        .flatMap(frame -> reader.match(frame).stream())
        .filter(slots -> slots.stream().noneMatch(slot -> reader.graph().isProperty(slot.term())))
        .findFirst();
  }

  private boolean isNumeric(Phrase phrase) {
    return Scale.of(selector.select(phrase.selection())).isPresent();
  }

  /** "What is the highest hut that ..." asks for a hut, and not for what is linked to one. */
  private boolean passesOverASuperlative(Phrase phrase) {
    return asked.words(0, 3).matches("(what|which|who) (is|are|was|were) the")
        && reader.mentions().isDegree(3)
        && !reader.mentions().namesThing(3)
        && phrase.selection() instanceof Selection.Related values
        && !isNumeric(phrase)
        && (values.all().noneMatch(Selection.Extreme.class::isInstance)
            || asked.has("that", "has", "have"));
  }

  /** A thing's one speed is not its least speed. */
  private boolean ranksOneFigure(Phrase phrase) {
    return phrase.selection() instanceof Selection.Extreme best
        && best.measure().routes().get(0).steps().isEmpty()
        && selector.select(best.head()).size() == 1
        && best.head().all().noneMatch(Selection.OfClass.class::isInstance);
  }

  private boolean isOfSeveral(Phrase phrase) {
    return phrase.selection() instanceof Selection.Related values
        && !(values.target() instanceof Selection.Named)
        && selector.select(values.target()).size() > 1;
  }

  /** The same, listing too what its last condition is about. */
  private static Selection withColumn(Selection selection) {
    return selection instanceof Selection.Both both
            && both.condition() instanceof Selection.Related related
        ? new Selection.Both(
            both.head(),
            new Selection.Related(related.routes(), new Selection.Shown(related.target())))
        : selection;
  }

  /** What only a moped has is not what "a motorcycle" has. */
  private Selection ofTheClassItself(Selection selection) {
    return selection instanceof Selection.Related values
            && values.target() instanceof Selection.OfClass kind
            && kind.level() == Level.ALL
            && values.routes().stream()
                .allMatch(route -> route.steps().size() == 1 && route.steps().get(0).backward())
            && asked.has("a", "an")
            && !asked.has("can", "may", "could")
        ? new Selection.Related(values.routes(), new Selection.Named(kind.classes()))
        : selection;
  }

  /** Nothing tells whether an empty class stands for its members or for its kinds. */
  private Selection withEitherLevel(Selection selection) {
    if (selection instanceof Selection.Both both) {
      return new Selection.Both(withEitherLevel(both.head()), both.condition());
    } else if (selection instanceof Selection.Except except) {
      return new Selection.Except(withEitherLevel(except.head()), except.excluded());
    }
    return selection instanceof Selection.OfClass kind
            && kind.level() == Level.KINDS
            && !asked.anyCues(0, end, "kinds")
            && selector.select(kind).isEmpty()
        ? new Selection.Either(new Selection.OfClass(kind.classes(), Level.MEMBERS), kind)
        : selection;
  }

  private static Meaning planned(Goal goal, Selection selection) {
    return new Meaning.Planned(new Plan(goal, selection), false);
  }
}
