package io.ontostream.core.answering;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.ontostream.core.answering.extract.Quotes;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.statements.Conditions;
import io.ontostream.core.answering.statements.Match;
import io.ontostream.core.answering.statements.Statement;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Bounds;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Magnitude;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures of a manual that limit a reading, and which of them it has crossed. */
final class Limits {
  /** A manual's figure as a limit: its value in the reading's unit, and which side is out. */
  record Limit(Match match, double value, Qualifier side) {
    /** Without the "below" that a cell may have in front. */
    String words() {
      String text = figure().text();
      return Amount.in(text).stream()
          .findFirst()
          .map(amount -> text.substring(amount.start()))
          .orElse(text);
    }

    Figure figure() {
      return requireNonNull(match.statement().figure());
    }
  }

  /** A design figure of these is a limit. A design flow is only what is expected. */
  private static final Set<Dimension> STRESSES =
      Set.of(Dimension.PRESSURE, Dimension.TEMPERATURE, Dimension.CURRENT);

  private static final List<Qualifier> LEVELS =
      List.of(Qualifier.NORMAL, Qualifier.ALARM, Qualifier.TRIP);

  private final Measurement measured;
  private final List<Match> matches;
  private final List<Match> figures;

  /** The nearest to the reading first. */
  private final List<Limit> limits;

  Limits(Measurement measured, Inquiry inquiry, List<Match> matches) {
    this.measured = measured;
    this.matches = matches;
    figures = withSiblings(closest(ManualAnswers.answers(matches)), matches);
    limits =
        ofOneThing(figures).stream()
            .filter(match -> !measured.hasRelativeLimit())
            .flatMap(this::limits)
            .filter(limit -> measured.side() == null || limit.side.equals(measured.side()))
            // A limit for some case is not this reading's, unless the event says so.
            .filter(
                limit ->
                    measured.isLimit(limit.figure().magnitudes())
                        || !Conditions.isOpen(inquiry, limit.match.statement()))
            .sorted(comparingDouble(limit -> Math.abs(limit.value - measured.magnitude().value())))
            .toList();
  }

  /** All that the manual gives for the quantity, limits or not. */
  List<Match> figures() {
    return figures;
  }

  List<Limit> crossed() {
    return limits.stream().filter(this::isCrossed).toList();
  }

  boolean hasAnUpperOne() {
    return measured.side() != null
        || limits.stream().anyMatch(limit -> limit.side.equals(Qualifier.UPPER));
  }

  /** The nearest that is crossed, or else the nearest. */
  @Nullable Limit deciding() {
    return Stream.concat(crossed().stream(), limits.stream()).findFirst().orElse(null);
  }

  /** The other sentences of a limit's paragraph with an order for a figure that is passed too. */
  List<Entry> alsoPassed(Limit limit) {
    return Stream.concat(
            crossed().stream().filter(other -> other.side.equals(limit.side)).map(Limit::match),
            matches.stream()
                .filter(match -> match.statement().figure() != null && liesBefore(match, limit)))
        .filter(
            match -> match.statement().words().matches("(?is).*\\b(?:at|if|when|above|below)\\b.*"))
        .filter(match -> match.statement().on("level").isEmpty())
        .map(Match::entry)
        .filter(
            entry ->
                !entry.isRow()
                    && !entry.equals(limit.match.entry())
                    && entry.manual().equals(limit.match.entry().manual())
                    && entry.passage().getBlock() == limit.match.entry().passage().getBlock())
        .distinct()
        .toList();
  }

  /** A refusal, where to compare the reading with that limit could mislead. */
  Optional<Outcome> doubt(Limit limit) {
    if (dependsOnASign(limit)) {
      return Optional.of(
          refusal(
              "The manual may count its sign otherwise than " + measured.words() + " does.",
              limit.match));
    }
    Optional<Match> staged =
        matches.stream()
            .filter(match -> match.answers() || match.entry().equals(limit.match.entry()))
            .filter(match -> mayBeAFirstStage(match.statement()))
            .findFirst();
    if (staged.isPresent() && !isExceeded(limit)) {
      return Optional.of(
          refusal(
              "The manual does not say whether a rising or a falling reading sets off its low alarm.",
              staged.get()));
    }
    String unexplained =
        "The manual has a figure that "
            + measured.words()
            + " is past, and does not say that it is a limit.";
    return figures.stream()
        .filter(match -> !isCrossed(limit) && liesBefore(match, limit))
        .findFirst()
        .map(match -> refusal(unexplained, match));
  }

  private static Outcome refusal(String reason, Match ground) {
    return Outcome.refusal(reason, Quotes.within(ground.entry().passage(), 0));
  }

  /**
   * "Temperature" fits every temperature, and only those that fit as well as the best one count.
   */
  private static List<Match> closest(List<Match> answers) {
    double covered = answers.stream().mapToDouble(Match::covered).max().orElse(0);
    return answers.stream()
        .filter(
            match ->
                match.statement().figure() != null
                    && match.standing() == answers.get(0).standing()
                    && match.covered() >= covered)
        .toList();
  }

  /** In "the oil alarm is 80 °C and the trip is 95 °C", the second figure is the oil's too. */
  private static List<Match> withSiblings(List<Match> figures, List<Match> all) {
    return Stream.concat(
            figures.stream(),
            all.stream()
                .filter(
                    match ->
                        match.statement().isBareFigure()
                            && figures.stream()
                                .anyMatch(
                                    known ->
                                        known.entry().equals(match.entry())
                                            && known.statement().isFirstToName(match.statement()))))
        .distinct()
        .toList();
  }

  /** A pressure is not a differential pressure beside a plain one, nor any one of several. */
  private static List<Match> ofOneThing(List<Match> figures) {
    List<Match> plain = figures.stream().filter(match -> match.modifiers().isEmpty()).toList();
    boolean several =
        figures.stream()
            .anyMatch(
                one ->
                    figures.stream()
                        .anyMatch(
                            other -> Collections.disjoint(one.modifiers(), other.modifiers())));
    return !plain.isEmpty() || several ? plain : figures;
  }

  private Stream<Limit> limits(Match match) {
    Statement statement = match.statement();
    Figure figure = requireNonNull(statement.figure());
    List<Magnitude> written = figure.magnitudes();
    Magnitude read = measured.magnitude();
    List<Magnitude> same = written.stream().filter(one -> one.unit().equals(read.unit())).toList();
    double[] values =
        (same.isEmpty() ? written : same)
            .stream().flatMapToDouble(one -> one.in(read).stream()).toArray();
    Set<Qualifier> sides = statement.on("side");
    boolean guards = statement.has(Qualifier.ALARM) || statement.has(Qualifier.TRIP);
    boolean unitless =
        figure.dimension() == Dimension.NUMBER && measured.dimension() != Dimension.NUMBER;
    if (values.length == 0
        || unitless
        || statement.isRelative()
        || isOnlyUsual(statement)
        || !measured.sharesItsUnitWith(figure.text(), statement.words())
        || statement.qualifiers().get(0).contains(new Qualifier("use", "storage"))) {
      return Stream.empty();
    } else if (sides.size() == 2 && values.length > 1 && values[0] != values[1]) {
      return Stream.of(
          new Limit(match, Math.min(values[0], values[1]), Qualifier.LOWER),
          new Limit(match, Math.max(values[0], values[1]), Qualifier.UPPER));
    }
    if (sides.isEmpty()
        && (statement.relieves()
            || (statement.has(Qualifier.DESIGN)
                && STRESSES.contains(measured.dimension())
                && read.value() > values[0]))) {
      return Stream.of(new Limit(match, values[0], Qualifier.UPPER));
    }
    Qualifier side =
        sides.size() == 1
            ? sides.iterator().next()
            : guards || measured.isLimit(written) ? measured.side() : null;
    if (side == null && guards) {
      side = sideByOrder(statement, values[0]);
    }
    return side == null ? Stream.empty() : Stream.of(new Limit(match, values[0], side));
  }

  /** In the row "Oil pressure (low)", the normal figure is no lower limit. */
  private static boolean isOnlyUsual(Statement statement) {
    String cell = requireNonNull(statement.figure()).text();
    return statement.entry().isRow()
        && statement.has(Qualifier.NORMAL)
        && Amount.in(cell).stream().allMatch(amount -> Bounds.of(cell, amount).isEmpty());
  }

  /** On a gas detector the low alarm is the first of two that a rising reading sets off. */
  private static boolean mayBeAFirstStage(Statement statement) {
    return statement.has(Qualifier.LOWER)
        && statement.has(Qualifier.ALARM)
        && statement.words().matches("(?is).*\\d ?(?:ppm|% ?LEL)\\b.*");
  }

  /** Normal, alarm and trip figures follow each other in the direction of trouble. */
  private @Nullable Qualifier sideByOrder(Statement limit, double value) {
    Set<Qualifier> sides = new HashSet<>();
    for (Match match : figures) {
      Statement other = match.statement();
      if (level(other) >= 0
          && level(other) != level(limit)
          && other.entry().manual().equals(limit.entry().manual())) {
        requireNonNull(other.figure()).magnitudes().stream()
            .flatMapToDouble(one -> one.in(measured.magnitude()).stream())
            .forEach(
                theirs ->
                    sides.add(
                        (value > theirs) == (level(limit) > level(other))
                            ? Qualifier.UPPER
                            : Qualifier.LOWER));
      }
    }
    return sides.size() == 1 ? sides.iterator().next() : null;
  }

  private static int level(Statement statement) {
    return Iterables.indexOf(LEVELS, statement::has);
  }

  private boolean isExceeded(Limit limit) {
    return limit.side.equals(Qualifier.UPPER) && isCrossed(limit);
  }

  private boolean isCrossed(Limit limit) {
    return isPast(measured.magnitude().value(), limit.value, limit.side);
  }

  private static boolean isPast(double read, double bound, Qualifier side) {
    return side.equals(Qualifier.UPPER) ? read >= bound : read <= bound;
  }

  /** A vacuum of 80 kPa is written with a minus and without, and is "more" than 75 either way. */
  private boolean dependsOnASign(Limit limit) {
    double read = Math.abs(measured.magnitude().value());
    double bound = Math.abs(limit.value);
    return measured.dimension() != Dimension.TEMPERATURE
        && limit.match.statement().on("side").size() < 2
        && (measured.magnitude().value() * limit.value < 0
            || limit.match.statement().words().matches("(?is).*\\bvacuum\\b.*"))
        && isCrossed(limit) != isPast(read, bound, limit.side);
  }

  /** Whether the reading has passed a figure at which something is to be done, short of a limit. */
  private boolean liesBefore(Match match, Limit limit) {
    Statement statement = match.statement();
    return statement.words().matches("(?is)\\W*(?:at|from|when|once|if)\\b.*")
        && limits.stream().noneMatch(known -> known.match.equals(match))
        && requireNonNull(statement.figure()).magnitudes().stream()
            .flatMapToDouble(one -> one.in(measured.magnitude()).stream())
            .anyMatch(value -> isPast(measured.magnitude().value(), value, limit.side));
  }
}
