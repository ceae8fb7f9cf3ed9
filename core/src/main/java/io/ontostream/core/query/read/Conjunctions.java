package io.ontostream.core.query.read;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Phrase.Form;
import io.ontostream.core.text.WordNet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Value;
import org.jspecify.annotations.Nullable;

/** "And", "or" and "except", between things, between conditions and between properties. */
final class Conjunctions {
  private final Asked asked;
  private final Chart chart;
  private final Joins joins;
  private final Selector selector;

  /** The phrases that were joined by "and", with their two sides. */
  private final Map<Selection, List<Phrase>> pairs = new HashMap<>();

  Conjunctions(Asked asked, Chart chart, Joins joins, Selector selector) {
    this.asked = asked;
    this.chart = chart;
    this.joins = joins;
    this.selector = selector;
  }

  List<Phrase> read(int from, int to) {
    List<Phrase> found = new ArrayList<>();
    for (int split = from + 1; split < to - 1; split++) {
      int next = asked.isAnd(split) && asked.is(split + 1, "and", "or") ? split + 2 : split + 1;
      int excepted = excepted(asked.isAnd(split) && !asked.is(split, "but") ? next : split);
      // The first of the two starts after "both".
      boolean joined =
          (asked.isAnd(split) || asked.is(split, "or", "nor"))
              && IntStream.range(from + 1, split).noneMatch(at -> asked.is(at, "both"));
      for (Phrase first : joined || excepted > 0 ? chart.cell(from, split) : List.<Phrase>of()) {
        if (excepted > 0) {
          for (Phrase other : chart.phrases(excepted, to)) {
            if (selector.overlap(first.sort(), other.sort())) {
              found.add(
                  first.narrowed(
                      among -> new Selection.Except(among, other.widened(first)),
                      Form.NARROWED,
                      other.doubt()
                          + (first.form() == Form.CLASS ? Doubt.SLIGHT : 0)
                          + (other.form() == Form.CLAUSE ? Doubt.STEP : 0)));
            }
          }
        } else {
          boolean and =
              asked.is(next - 1, "and")
                  || IntStream.range(split, to).noneMatch(at -> asked.is(at, "or", "nor"));
          if (!asked.is(next, "its", "their")) {
            chart.phrases(next, to).stream()
                .filter(second -> !mixesLevels(first, second))
                // "Neither" denies the link to both, and is no part of the first.
                .filter(
                    second ->
                        !asked.is(next - 1, "nor")
                            || !(first.selection() instanceof Selection.Except))
                .filter(second -> first.form() != Form.CLAUSE || second.form() != Form.CLASS)
                .forEach(second -> found.add(either(first, second, and)));
          }
          found.addAll(beside(first, next, to));
        }
      }
    }
    return found;
  }

  /** "With a seal and a motor" is met by what has both. */
  List<Phrase> both(Phrase head, Link link, Phrase other) {
    List<Phrase> sides = sides(other);
    if (sides.size() < 2 || link.negated()) {
      return List.of();
    }
    List<Phrase> found = joins.narrow(head, link, sides.get(0), false);
    for (Phrase side : sides.subList(1, sides.size())) {
      found = found.stream().flatMap(once -> again(once, link, side)).toList();
    }
    return found.stream()
        .filter(
            all ->
                !selector.select(all.selection()).isEmpty()
                    || link.ownership() >= 0
                    || asked.isClaim()
                    || asked.has("both"))
        .toList();
  }

  /** "That carry oil but not grain" have the link to the one, and lack it to the other. */
  List<Phrase> contrasted(Phrase head, @Nullable Link link, int from, int to) {
    List<Phrase> found = new ArrayList<>();
    if (link == null || link.negated() || link.kind() != Link.Kind.RELATION) {
      return found;
    }
    for (int joint = from + 1; joint < to - 2; joint++) {
      int end = asked.is(joint - 1, ",") ? joint - 1 : joint;
      for (Phrase had : asked.contrasts(joint) ? chart.cell(from, end) : List.<Phrase>of()) {
        for (Phrase lacked : chart.phrases(joint + 2, to)) {
          for (Phrase once : joins.narrow(head, link, had, false)) {
            // What the link assumes is counted once, unless it must assume more the second time.
            double assumed = once.doubt() - head.doubt() - had.doubt();
            for (Phrase twice : joins.narrow(once, link.denied(), lacked, false)) {
              double again = twice.doubt() - once.doubt() - lacked.doubt();
              found.add(twice.plus(-Math.min(assumed, again) - Doubt.SLIGHT));
            }
          }
        }
      }
    }
    return found;
  }

  /** "Owned", in "owned but not run by Acme". */
  boolean sharesObject(int verb) {
    int next = asked.denies(verb + 2) ? verb + 3 : verb + 2;
    return (asked.isAnd(verb + 1) || asked.is(verb + 1, "or"))
        && WordNet.verb(asked.word(verb)).isPresent()
        && asked.tells(next)
        && WordNet.verb(asked.word(next)).isPresent()
        && asked.isA(next + 1, "preposition");
  }

  /** Whether a phrase is "oil but not grain" taken as one thing, which would be just the oil. */
  boolean isContrast(Phrase phrase, int from, int to) {
    return phrase.selection() instanceof Selection.Except except
        && !(except.excluded() instanceof Selection.Related)
        && IntStream.range(from, to).anyMatch(asked::contrasts);
  }

  /** Whether one of some things joined by "and" is too little, even where nothing has them all. */
  boolean needsAll(Link link, Phrase other) {
    return (link.ownership() > 0 || asked.isClaim() || asked.has("both"))
        && !link.negated()
        && pairs.containsKey(other.selection());
  }

  /** The second link is no further assumption, and "both" is likelier than "either". */
  private Stream<Phrase> again(Phrase once, Link link, Phrase side) {
    double doubt = once.doubt() + side.doubt() - Doubt.SLIGHT;
    return joins.narrow(once, link, side, false).stream()
        .limit(1)
        .map(twice -> twice.plus(doubt - twice.doubt()));
  }

  private List<Phrase> sides(Phrase phrase) {
    List<Phrase> pair = pairs.get(phrase.selection());
    return pair == null
        ? List.of(phrase)
        : pair.stream().flatMap(side -> sides(side).stream()).toList();
  }

  /** "Sensors and alarms in the same room", "pumps in the same room as P-1". */
  List<Phrase> sharing(Phrase head, @Nullable Link link, Phrase shared, int from, int to) {
    List<Phrase> sides = pairs.get(head.selection());
    if (link == null || link.negated()) {
      return List.of();
    } else if (from == to && sides != null) {
      return alongside(sides.get(0), link, shared, sides.get(1))
          .flatMap(
              one ->
                  alongside(sides.get(1), link, shared, sides.get(0))
                      .map(other -> either(one, other.plus(-other.doubt()), false)))
          .toList();
    }
    return (asked.is(from, "as") ? chart.phrases(from + 1, to) : List.<Phrase>of())
        .stream()
            .flatMap(
                other ->
                    alongside(head, link, shared, other)
                        .map(
                            found ->
                                found.narrowed(
                                    among -> new Selection.Except(among, other.selection()),
                                    found.form(),
                                    0)))
            .toList();
  }

  private Stream<Phrase> alongside(Phrase head, Link link, Phrase shared, Phrase other) {
    return joins.ways(other, link, shared).stream()
        .limit(1)
        .flatMap(
            way -> {
              Selection theirs =
                  new Selection.Related(
                      way.routes().stream().map(Route::reversed).toList(), other.selection());
              Phrase common =
                  shared.narrowed(
                      among -> new Selection.Both(among, theirs), Form.NARROWED, other.doubt());
              return joins.narrow(head, link, common, false).stream().limit(1);
            });
  }

  /** One link, or one for each property of "the inputs and outputs of". */
  List<Link> alternatives(int from, int to, int trailing, int end) {
    List<Link> links = new ArrayList<>();
    int start = from;
    for (int at = from; at <= to; at++) {
      if (at == to || (asked.isAnd(at) && at > start)) {
        Link link = Link.of(asked, start, at, trailing, end);
        if (link == null
            || (link.words().isEmpty()
                && !(asked.isA(from, "auxiliary") && asked.is(from - 1, "what", "whats", "who")))) {
          return List.of();
        }
        links.add(link);
        start = asked.isAnd(at + 1) ? at + 2 : at + 1;
      }
    }
    return links;
  }

  /** What all of the links lead to. */
  List<Phrase> values(List<Link> links, Phrase other, boolean shown) {
    List<Phrase> last = joins.values(links.get(links.size() - 1), other, shown);
    if (links.size() == 1 || last.isEmpty()) {
      return last;
    }
    Phrase all = Collections.min(last, comparingDouble(chart::weight));
    for (Link link : Lists.reverse(links.subList(0, links.size() - 1))) {
      // "The input and output formats" are the input formats too.
      List<Integer> tail = links.get(links.size() - 1).words();
      List<Phrase> shared =
          tail.size() > 1
              ? joins.values(link.with(tail.subList(1, tail.size())), other, shown)
              : List.of();
      List<Phrase> own = shared.isEmpty() ? joins.values(link, other, shown) : shared;
      if (own.isEmpty()) {
        return List.of();
      }
      Phrase one = Collections.min(own, comparingDouble(chart::weight));
      Selection union = new Selection.Either(one.selection(), all.selection());
      all = new Phrase(union, union, Form.VALUES, all.doubt() + one.doubt() - other.doubt());
    }
    return List.of(all);
  }

  /** "Who speaks French and German" are those who speak both, if anyone does or "both" is said. */
  List<Phrase> linkedToAll(Link link, Phrase other, boolean shown) {
    List<Phrase> any = joins.values(link, other, shown);
    List<Phrase> all =
        any.stream()
            .map(
                one -> {
                  List<Route> routes = ((Selection.Related) one.selection()).routes();
                  Selection each =
                      sides(other).stream()
                          .<Selection>map(
                              side ->
                                  new Selection.Related(
                                      routes, joins.target(side, new Joins.Way(routes, 0))))
                          .reduce(Selection.Both::new)
                          .orElseThrow();
                  return new Phrase(each, one.sort(), Form.VALUES, one.doubt());
                })
            .filter(one -> asked.has("both") || !selector.select(one.selection()).isEmpty())
            .toList();
    return shown || sides(other).size() < 2 || all.isEmpty() ? any : all;
  }

  /** The members of one class do not go with the kinds of another that has members too. */
  private boolean mixesLevels(Phrase first, Phrase second) {
    return first.selection() instanceof Selection.OfClass one
        && second.selection() instanceof Selection.OfClass other
        && one.level() != other.level()
        && !selector
            .select(
                new Selection.OfClass(
                    (one.level() == Level.KINDS ? one : other).classes(), Level.MEMBERS))
            .isEmpty();
  }

  private Phrase either(Phrase first, Phrase second, boolean and) {
    // Things of one kind go together more readily: "pumps and fans", not "pumps in a room and
    // fans".
    boolean alike = first.form() == second.form();
    double doubt = first.doubt() + second.doubt() + (alike ? 0 : Doubt.USUAL);
    Phrase union;
    if (first.selection() instanceof Selection.OfClass one
        && second.selection() instanceof Selection.OfClass other
        && alike) {
      List<Value> classes =
          Stream.concat(one.classes().stream(), other.classes().stream()).distinct().toList();
      Level level = one.level() == other.level() ? one.level() : Level.MEMBERS;
      Selection sort = new Selection.OfClass(classes, level == Level.MEMBERS ? level : Level.ALL);
      union = new Phrase(new Selection.OfClass(classes, level), sort, Form.CLASS, doubt);
    } else {
      Selection sort =
          first.sort().equals(second.sort())
              ? first.sort()
              : new Selection.Either(first.sort(), second.sort());
      union =
          new Phrase(
              new Selection.Either(first.selection(), second.selection()),
              sort,
              Form.NARROWED,
              doubt);
    }
    // A class that is named twice must not be a side of itself.
    if (and
        && !union.selection().equals(first.selection())
        && !union.selection().equals(second.selection())) {
      pairs.putIfAbsent(union.selection(), List.of(first, second));
    }
    return union;
  }

  /**
   * "Pumps and their motors", "and their makers", "and the rooms that they are in": both listed.
   */
  private List<Phrase> beside(Phrase first, int from, int to) {
    List<Phrase> found = new ArrayList<>();
    int lead = from;
    while (lead < to && asked.isIdle(lead) && !asked.is(lead, "its", "their")) {
      lead++;
    }
    boolean owned = asked.is(lead, "its", "their");
    int start = owned ? lead + 1 : from;
    for (int end = start + 1; end <= to; end++) {
      int pronoun = asked.is(end, "that", "which") ? end + 1 : end;
      Link link =
          owned && end == to
              ? Link.of(asked, start - 1, start, to, to)
              : !owned && pronoun < to - 1 && asked.is(pronoun, "they", "it", "each")
                  ? Link.of(asked, pronoun + 1, to, to, to)
                  : !owned && pronoun < to - 1 && asked.is(to - 1, "them")
                      ? Link.of(asked, pronoun, pronoun, pronoun, to - 1)
                      : null;
      for (Phrase second : link == null ? List.<Phrase>of() : chart.phrases(start, end)) {
        found.addAll(joins.narrow(first, requireNonNull(link), second, true));
      }
    }
    if (owned
        || asked.is(from - 1, ",")
        || first.selection().all().anyMatch(Selection.Shown.class::isInstance)) {
      Link named = Link.of(asked, start, to, to, to);
      for (Joins.Way way : named == null ? List.<Joins.Way>of() : joins.ways(null, named, first)) {
        List<Route> routes = way.routes().stream().map(Route::reversed).toList();
        Selection column =
            new Selection.Related(routes, new Selection.Shown(new Selection.Anything()));
        found.add(
            first.narrowed(among -> new Selection.Both(among, column), Form.NARROWED, way.doubt()));
      }
    }
    return found;
  }

  /** "For each zone, the id of its sensor": the owners, with what is asked of each in columns. */
  List<Phrase> forEach(Phrase owners, Phrase wanted) {
    Link owning = new Link(List.of(), 0, asked.size(), Link.Kind.RELATION, false, false, false, 1);
    if (wanted.form() != Form.VALUES || !(wanted.selection() instanceof Selection.Related values)) {
      return joins.narrow(owners, owning, wanted, true);
    }
    Selection column =
        new Selection.Related(
            values.routes().stream().map(Route::reversed).toList(),
            new Selection.Shown(new Selection.Anything()));
    Phrase holders =
        new Phrase(
            new Selection.Both(values.target(), column),
            values.target(),
            Form.NARROWED,
            wanted.doubt());
    return selector.overlap(owners.sort(), values.target())
        ? List.of(holders)
        : joins.narrow(owners, owning, holders, true);
  }

  /** Where the things to leave out start, or 0. */
  private int excepted(int at) {
    if (asked.cues(at, "except")) {
      return asked.is(at + 1, "for") ? at + 2 : at + 1;
    }
    return Set.of("other than", "apart from", "but not").contains(asked.words(at, at + 2))
        ? at + 2
        : 0;
  }
}
