package io.ontostream.core.query.read;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import io.ontostream.core.query.plan.Comparison;
import io.ontostream.core.query.plan.Measure;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Scale;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.read.Gauges.Gauge;
import io.ontostream.core.query.read.Phrase.Form;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.Numerals.Numeral;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.rdf4j.model.Value;
import org.jspecify.annotations.Nullable;

/** Superlatives and comparisons: how a number of a thing is to stand. */
final class Measures {
  private record Bound(Comparison comparison, int end) {}

  private final Asked asked;
  private final Chart chart;
  private final Joins joins;
  private final RouteFit routeFit;
  private final Paths paths;
  private final Gauges gauges;

  Measures(Asked asked, Chart chart, Joins joins, RouteFit routeFit, Paths paths, Gauges gauges) {
    this.gauges = gauges;
    this.asked = asked;
    this.chart = chart;
    this.joins = joins;
    this.routeFit = routeFit;
    this.paths = paths;
  }

  /** "The three largest pumps", "the cheapest seal", "the smallest tank by volume". */
  List<Phrase> leading(int from, int to) {
    Numeral before = Numerals.at(asked.tokens(), from);
    Degree degree = Degree.superlative(asked, before == null ? from : before.last() + 1);
    if (degree == null || degree.end() >= to) {
      return List.of();
    }
    Numeral after = before == null ? Numerals.at(asked.tokens(), degree.end()) : null;
    int start = after == null ? degree.end() : after.last() + 1;
    int count =
        before != null ? before.value().intValue() : after != null ? after.value().intValue() : 1;
    List<Phrase> found = new ArrayList<>();
    for (int end = start + 1; end <= to && count > 0; end++) {
      Link by = Link.of(asked, end, to, to, to);
      if (by != null && (end == to || (asked.is(end, "by", "in") && !by.words().isEmpty()))) {
        // "The most pumps" counts them, and is read with what has them.
        boolean counts = asked.is(degree.end() - 1, "most", "least", "fewest");
        for (Phrase head :
            counts
                ? List.<Phrase>of()
                : chart.phrases(asked.is(start, "of") ? start + 1 : start, end)) {
          gauges
              .of(head, degree.adjective(), by.words())
              .forEach(gauge -> found.add(best(head, gauge, degree, count, Form.NARROWED)));
        }
      }
    }
    return found;
  }

  /** A condition that follows its head: "with the most seals", "that are longer than 5 m". */
  List<Phrase> following(Phrase head, int from, int to) {
    List<Phrase> found = new ArrayList<>();
    for (int at = from; at < to; at++) {
      Link link = Link.of(asked, from, at, at, at);
      if (link == null
          || (link.kind() == Link.Kind.BARE
              && at == from
              && Degree.comparative(asked, at) == null
              && bound(at) == null)) {
        continue;
      }
      Degree best = Degree.superlative(asked, at);
      if (best != null && best.end() <= to && !link.negated()) {
        Form form = link.finite() ? Form.CLAUSE : Form.NARROWED;
        measured(head, from, at, best, to)
            .forEach(gauge -> found.add(best(head, gauge, best, 1, form)));
      }
      if (asked.is(at, "between")) {
        between(head, from, at, to, found);
      }
      Bound bound = bound(at);
      if (bound != null) {
        bounded(head, from, at, new Degree("", true, bound.end), bound, to, found);
      } else if (!link.words().isEmpty() || link.ownership() > 0) {
        bounded(
            head, from, at, new Degree("", true, at), new Bound(Comparison.EQUAL, at), to, found);
      }
      Degree more = Degree.comparative(asked, at);
      for (int than = more == null ? to : more.end(); more != null && than < to; than++) {
        if (asked.is(than, "than")) {
          compared(head, from, at, more, than, to, found);
        }
      }
    }
    return found;
  }

  private Phrase best(Phrase head, Gauge gauge, Degree degree, int count, Form form) {
    boolean few = paths.selector().select(head.selection()).size() <= 1;
    Selection best =
        new Selection.Extreme(head.selection(), gauge.measure(), upward(degree, gauge), count);
    boolean twice = head.selection() instanceof Selection.Extreme;
    return new Phrase(
        best,
        head.sort(),
        form,
        head.doubt() + gauge.doubt() + (few ? Doubt.USUAL : 0) + (twice ? Doubt.STEP : 0));
  }

  private boolean upward(Degree degree, Gauge gauge) {
    return degree.upward() != gauges.isByDate(degree.adjective(), gauge);
  }

  /** What is measured by the words from {@code from} up to a degree, and after it up to the end. */
  private List<Gauge> measured(Phrase head, int from, int at, Degree degree, int to) {
    List<Gauge> found = new ArrayList<>();
    List<Integer> words =
        IntStream.concat(IntStream.range(from, at), IntStream.range(degree.end(), to))
            .filter(asked::tells)
            .boxed()
            .toList();
    if (IntStream.range(degree.end(), to).noneMatch(asked::denies)
        && (to == degree.end() || asked.tells(to - 1))) {
      gauges.of(head, degree.adjective(), words).stream()
          .filter(gauge -> !degree.adjective().isEmpty() || !mayBeATotal(gauge))
          .forEach(found::add);
    }
    boolean numberOf =
        asked.is(degree.end(), "number", "count", "amount") && asked.is(degree.end() + 1, "of");
    // "Who" may take in people of a kind that has none, and they would have the fewest.
    boolean ofAnybody = !degree.upward() && asked.is(0, "who");
    if ((numberOf || degree.adjective().isEmpty()) && !ofAnybody) {
      found.addAll(tallies(head, from, at, numberOf ? degree.end() + 2 : degree.end(), to));
    }
    return found;
  }

  /** Who has several fields owns "the most hectares" by their sum, which no measure takes. */
  private boolean mayBeATotal(Gauge gauge) {
    Route route = gauge.measure().routes().get(0);
    return route.steps().size() > 1
        && gauge.measure() instanceof Measure.Magnitude size
        && size.scale() == Scale.NUMBER
        && paths.selector().facts().starts(route.steps().get(0)).stream()
            .anyMatch(one -> route.from(Set.of(one), paths.selector().facts()).size() > 1);
  }

  /** How many of the things named from {@code start} on are linked to each of a head's. */
  private List<Gauge> tallies(Phrase head, int from, int at, int start, int to) {
    List<Gauge> found = new ArrayList<>(valueTallies(head, Link.of(asked, from, at, start, to)));
    for (int end = start + 1; end <= to; end++) {
      Link link =
          end == to || asked.is(to - 1, "it", "them") ? Link.of(asked, from, at, end, to) : null;
      for (Phrase counted : link == null ? List.<Phrase>of() : chart.phrases(start, end)) {
        if (link != null
            && counted.form() != Form.NAME
            && !Scale.of(paths.selector().select(counted.sort())).isPresent()) {
          for (Joins.Way way : joins.ways(head, link, counted)) {
            // The people that a hall seats are a figure of the hall's, and no things to count.
            if (way.routes().get(0).steps().stream()
                .anyMatch(step -> routeFit.givesLiterals(step.property()))) {
              continue;
            }
            found.add(
                new Gauge(
                    new Measure.Tally(way.routes(), joins.target(counted, way)),
                    way.doubt() + counted.doubt()));
          }
        }
      }
    }
    return found;
  }

  /** "Has two members", where only a property has that name. */
  private List<Gauge> valueTallies(Phrase head, @Nullable Link link) {
    if (link == null
        || link.ownership() <= 0
        || link.words().isEmpty()
        || paths.selector().select(head.selection()).stream()
            .anyMatch(paths.selector().facts().graph()::isClass)) {
      return List.of();
    }
    return paths.from(head, 1).stream()
        .filter(path -> path.ends().stream().noneMatch(Value::isLiteral))
        .filter(path -> routeFit.spells(link, path.route()))
        // Of a verb such as "depends on", a noun does not tell which end it means.
        .filter(
            path ->
                routeFit.names(path.route().steps().get(0)).keySet().stream()
                    .allMatch(PropertyName::noun))
        .map(
            path ->
                new Gauge(
                    new Measure.Tally(List.of(path.route()), new Selection.Anything()),
                    routeFit.doubt(link, path, false) + Doubt.USUAL))
        .filter(gauge -> gauge.doubt() < 2 * Doubt.USUAL)
        .toList();
  }

  private void compared(
      Phrase head, int from, int at, Degree more, int than, int to, List<Phrase> found) {
    Link link = requireNonNull(Link.of(asked, from, at, at, at));
    int start =
        asked.is(than + 1, "that", "those") && asked.is(than + 2, "of", "in") ? than + 3 : than + 1;
    Numeral number = start < to ? number(start) : null;
    for (Gauge gauge : measured(head, from, at, more, than)) {
      Comparison how = upward(more, gauge) ? Comparison.MORE : Comparison.LESS;
      if (number != null
          && !gauges.isByDate(more.adjective(), gauge)
          && isUnit(number.last() + 1, to, head, gauge)) {
        found.add(within(head, link, gauge, how, number));
      }
      // Each thing's own manager would need a comparison of its own.
      for (Phrase reference :
          asked.is(start, "their", "its", "his", "her")
              ? List.<Phrase>of()
              : chart.phrases(start, to)) {
        Selection beyond =
            new Selection.Beyond(head.selection(), gauge.measure(), how, reference.selection());
        boolean comparable =
            !gauge
                .measure()
                .routes()
                .get(0)
                .from(paths.selector().select(reference.selection()), paths.selector().facts())
                .isEmpty();
        if (comparable && !link.negated()) {
          found.add(
              new Phrase(
                  beyond,
                  head.sort(),
                  Form.NARROWED,
                  head.doubt() + gauge.doubt() + reference.doubt()));
        }
      }
    }
  }

  /** "A weight over 5 kg", "at least 3 seals", "a width of 20". */
  private void bounded(
      Phrase head, int from, int at, Degree degree, Bound bound, int to, List<Phrase> found) {
    Numeral number = bound.end < to ? number(bound.end) : null;
    Link link = Link.of(asked, from, at, at, at);
    // In "100 kg heavier than" and "twice as much as", the number is no bound.
    boolean margin = asked.is(to, "as", "times") || Degree.comparative(asked, to) != null;
    if (number == null || link == null || number.last() >= to || margin) {
      return;
    }
    int after = number.last() + 1;
    Comparison next = bound.end == at ? orBeyond(after) : null;
    Comparison last = bound.end == at && to - 2 > after ? orBeyond(to - 2) : null;
    Comparison how = next != null ? next : last != null ? last : bound.comparison;
    int start = next == null ? after : after + 2;
    for (Gauge gauge :
        around(
            head, from, at, start, degree.upward(), next == null && last != null ? to - 2 : to)) {
      found.add(within(head, link, gauge, how, number));
    }
  }

  /** The "or more" of "3 or more seals" and of "5 kg or more". */
  private @Nullable Comparison orBeyond(int at) {
    if (!asked.is(at, "or")) {
      return null;
    }
    return asked.is(at + 1, "more")
        ? Comparison.AT_LEAST
        : asked.is(at + 1, "less", "fewer") ? Comparison.AT_MOST : null;
  }

  /** "A weight between 2 and 5 kg", "between 2 and 4 seals". */
  private void between(Phrase head, int from, int at, int to, List<Phrase> found) {
    Link link = requireNonNull(Link.of(asked, from, at, at, at));
    Numeral low = at + 1 < to ? number(at + 1) : null;
    Numeral high =
        low != null && asked.is(low.last() + 1, "and") && low.last() + 2 < to
            ? number(low.last() + 2)
            : null;
    if (low == null || high == null || link.negated()) {
      return;
    }
    for (Gauge gauge : around(head, from, at, high.last() + 1, true, to)) {
      found.add(
          within(
              within(head, link, gauge, Comparison.AT_LEAST, low),
              link,
              new Gauge(gauge.measure(), 0),
              Comparison.AT_MOST,
              high));
    }
  }

  /** What is measured by the words before a figure, or by those after it too. */
  private List<Gauge> around(Phrase head, int from, int at, int after, boolean upward, int to) {
    List<Integer> words = requireNonNull(Link.of(asked, from, at, at, at)).words();
    List<Gauge> found = new ArrayList<>();
    if (!words.isEmpty()) {
      gauges.of(head, "", words).stream()
          .filter(gauge -> isUnit(after, to, head, gauge) && !mayBeATotal(gauge))
          .forEach(found::add);
    }
    if (after < to) {
      found.addAll(measured(head, from, at, new Degree("", upward, after), to));
    }
    return found;
  }

  private Phrase within(Phrase head, Link link, Gauge gauge, Comparison how, Numeral number) {
    Measure measure =
        gauge.measure() instanceof Measure.Magnitude day && day.scale() == Scale.DAY
            ? new Measure.Magnitude(day.routes(), Scale.YEAR)
            : gauge.measure();
    return head.narrowed(
        among -> {
          Selection bounded = new Selection.Bounded(among, measure, how, number.value());
          return link.negated() ? new Selection.Except(among, bounded) : bounded;
        },
        link.finite() ? Form.CLAUSE : Form.NARROWED,
        gauge.doubt());
  }

  /** A unit must be that of the values, or be in the property's name: nothing is converted. */
  private boolean isUnit(int from, int to, Phrase head, Gauge gauge) {
    if (from >= to) {
      return from == to;
    }
    Route route = gauge.measure().routes().get(0);
    String unit = asked.word(from);
    return to == from + 1
        && gauge.measure() instanceof Measure.Magnitude
        && (Double.isFinite(routeFit.naming(List.of(unit), route))
            || route
                .from(paths.selector().select(head.selection()), paths.selector().facts())
                .stream()
                .limit(1)
                .anyMatch(
                    value ->
                        Words.lemma(Scale.unit(value).toLowerCase(Locale.ROOT))
                            .equals(Words.lemma(unit))));
  }

  private @Nullable Numeral number(int at) {
    Numeral number = Numerals.at(asked.tokens(), at);
    int start = asked.tokens().get(at).start();
    if (number == null || asked.tokens().get(at).joint() != Token.Joint.NONE) {
      return null;
    }
    BigDecimal value =
        asked.text().startsWith("-", start - 1) ? number.value().negate() : number.value();
    int zeros =
        asked.is(number.last() + 1, "million") ? 6 : asked.is(number.last() + 1, "billion") ? 9 : 0;
    return new Numeral(value.scaleByPowerOfTen(zeros), number.last() + Integer.signum(zeros));
  }

  private @Nullable Bound bound(int at) {
    Bound longest = null;
    for (Comparison how : Comparison.values()) {
      for (String words : Asked.cues(how.name())) {
        int end = at + 1 + CharMatcher.is(' ').countIn(words);
        if (asked.words(at, end).equals(words) && (longest == null || end > longest.end)) {
          longest = new Bound(how, end);
        }
      }
    }
    return longest;
  }
}
