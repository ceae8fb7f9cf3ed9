package io.ontostream.core.answering;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.ontostream.core.answering.extract.Extents;
import io.ontostream.core.answering.extract.Quotes;
import io.ontostream.core.answering.extract.Rivals;
import io.ontostream.core.answering.scope.Scope;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.statements.Amendments;
import io.ontostream.core.answering.statements.Conditions;
import io.ontostream.core.answering.statements.Kinds;
import io.ontostream.core.answering.statements.Match;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.statements.Rows;
import io.ontostream.core.answering.statements.Statement;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Bounds;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Magnitude;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a reading with the limits in a unit's manual, and gives the manual's action for it. */
final class EventAnswers {
  /** A manual's figure as a limit: its value in the reading's unit, and which side is out. */
  private record Limit(Match match, double value, Qualifier side) {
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
  private final Scope scope;
  private final ManualIndex index;

  EventAnswers(Measurement measured, Scope scope, ManualIndex index) {
    this.measured = measured;
    this.scope = scope;
    this.index = index;
  }

  Outcome answer() {
    Reading reading =
        Reading.of(Question.forFigures(measured.quantity(), measured.dimension()), scope, index);
    ManualAnswers manual = new ManualAnswers(reading);
    List<Match> matches = reading.matches();
    List<Match> figures = withSiblings(closest(ManualAnswers.answers(matches)), matches);
    List<Limit> stated =
        measured.hasRelativeLimit()
            ? List.of()
            : ofOneThing(figures).stream()
                .flatMap(match -> limits(match, figures))
                .filter(limit -> measured.side() == null || limit.side.equals(measured.side()))
                .toList();
    // A limit for some case is not this reading's, unless the event says so.
    List<Limit> limits =
        stated.stream()
            .filter(
                limit ->
                    measured.isLimit(limit.figure().magnitudes())
                        || !Conditions.isOpen(reading.inquiry(), limit.match.statement()))
            .toList();
    if (limits.isEmpty()) {
      return withoutLimit(reading, figures, matches);
    }
    Optional<Match> staged =
        matches.stream()
            .filter(match -> match.answers() || match.entry().equals(limits.get(0).match.entry()))
            .filter(match -> mayBeAFirstStage(match.statement()))
            .findFirst();
    if (staged.isPresent() && limits.stream().noneMatch(this::isExceeded)) {
      return Outcome.refusal(
          "The manual does not say whether a rising or a falling reading sets off its low alarm.",
          Quotes.within(staged.get().entry().passage(), 0));
    }
    Comparator<Limit> nearest =
        comparingDouble(limit -> Math.abs(limit.value - measured.magnitude().value()));
    List<Limit> crossed = limits.stream().filter(this::isCrossed).sorted(nearest).toList();
    Limit limit = crossed.isEmpty() ? Collections.min(limits, nearest) : crossed.get(0);
    Match best = limit.match;
    Optional<String> conflict =
        new Rivals(reading, best, figures)
            .conflict()
            .filter(reason -> scope.subject().units().size() != 1);
    if (conflict.isPresent()) {
      return Outcome.settled(conflict.get());
    }
    Amendments amendments = new Amendments(reading, best.statement());
    List<Entry> corrections = amendments.corrections();
    if (!corrections.isEmpty()) {
      return Outcome.refusal(
          "The manual corrects its limit for this, so no comparison is made.",
          Quotes.within(corrections.get(corrections.size() - 1).passage(), 0));
    }
    if (dependsOnASign(limit)) {
      return Outcome.refusal(
          "The manual may count its sign otherwise than " + measured.words() + " does.",
          Quotes.within(best.entry().passage(), 0));
    }
    Optional<Match> between =
        figures.stream().filter(match -> liesBefore(match, limit, limits)).findFirst();
    if (crossed.isEmpty() && between.isPresent()) {
      return Outcome.refusal(
          "The manual has a figure that "
              + measured.words()
              + " is past, and does not say that it is a limit.",
          Quotes.within(between.get().entry().passage(), 0));
    }
    String compared =
        crossed.isEmpty()
            ? "within"
            : limit.value == measured.magnitude().value()
                ? "at"
                : limit.side.equals(Qualifier.UPPER) ? "above" : "below";
    // The limit that the event names is told too, where the reading has gone past a further one.
    String passed =
        crossed.stream()
            .skip(1)
            .filter(
                other ->
                    measured.isLimit(other.figure().magnitudes()) && other.value != limit.value)
            .limit(1)
            .map(other -> "limits of " + other.words() + " and ")
            .findFirst()
            .orElse("limit of ");
    String preface =
        measured.words() + " is " + compared + " the manual's " + passed + limit.words() + ". ";
    List<Entry> extent = new ArrayList<>(List.of(best.entry()));
    String sentence = best.entry().passage().getText();
    boolean whole = !best.entry().isRow() && sentence.contains(best.statement().wording());
    List<String> parts = new ArrayList<>(List.of(whole ? sentence : best.statement().wording()));
    for (Entry exception : amendments.exceptions()) {
      extent.add(exception);
      parts.add(exception.passage().getText());
    }
    if (!crossed.isEmpty()) {
      List<Entry> action =
          new ArrayList<>(whole ? following(best.entry(), limit.figure()) : List.of());
      parts.add(Rows.advice(best.entry()));
      if (!Rows.advises(best.entry())
          && (action.isEmpty() || !index.codes().explainsOne(best.entry()))) {
        remedy(limit.side, figures).stream()
            .filter(entry -> !action.contains(entry) && !entry.equals(best.entry()))
            .forEach(action::add);
      }
      extent.addAll(action);
      parts.add(manual.wording(action));
    }
    return Outcome.of(
        manual.draft(
            preface,
            ManualAnswers.sentences(parts.stream().filter(part -> !part.isEmpty()).distinct()),
            best.statement(),
            extent,
            best.loose()));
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

  private Stream<Limit> limits(Match match, List<Match> figures) {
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
      side = sideByOrder(statement, values[0], figures);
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
  private @Nullable Qualifier sideByOrder(Statement limit, double value, List<Match> figures) {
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
    double read = measured.magnitude().value();
    return limit.side.equals(Qualifier.UPPER) ? read >= limit.value : read <= limit.value;
  }

  /** A vacuum of 80 kPa is written with a minus and without, and is "more" than 75 either way. */
  private boolean dependsOnASign(Limit limit) {
    double read = Math.abs(measured.magnitude().value());
    double bound = Math.abs(limit.value);
    return measured.dimension() != Dimension.TEMPERATURE
        && limit.match.statement().on("side").size() < 2
        && (measured.magnitude().value() * limit.value < 0
            || limit.match.statement().words().matches("(?is).*\\bvacuum\\b.*"))
        && isCrossed(limit) != (limit.side.equals(Qualifier.UPPER) ? read >= bound : read <= bound);
  }

  /**
   * A limit in other terms than the reading, such as "50% of setpoint", or a remedy with no limit.
   */
  private Outcome withoutLimit(Reading reading, List<Match> figures, List<Match> matches) {
    Qualifier side = measured.side();
    Optional<Match> stated =
        ManualAnswers.answers(
                Reading.of(
                        Question.forFigures(
                            measured.quantity() + " " + measured.limitWords(), Dimension.NUMBER),
                        scope,
                        index)
                    .matches())
            .stream()
            .filter(
                match ->
                    match.statement().figure() != null
                        && measured.isLimit(match.statement().figure().magnitudes()))
            .findFirst();
    ManualAnswers manual = new ManualAnswers(reading);
    if (stated.isPresent()) {
      return Outcome.of(
          manual.draft(
              "",
              stated.get().statement().wording(),
              stated.get().statement(),
              List.of(stated.get().entry()),
              stated.get().loose()));
    }
    Outcome advice = side == null ? null : new ManualAnswers(symptom(side)).answer();
    // With no figure to show that it is the same quantity, the words must.
    if (advice != null && advice.draft() != null && advice.draft().unread().isEmpty()) {
      return advice;
    }
    return figures.isEmpty()
        ? manual.refusal(matches)
        : Outcome.refusal(
            "No limit was found that " + measured.words() + " can be compared with.",
            Quotes.within(figures.get(0).entry().passage(), 0));
  }

  /** The rest of a limit's paragraph, as far as it has no figures for other quantities. */
  private List<Entry> following(Entry entry, Figure limit) {
    return Stream.iterate(index.after(entry), Optional::isPresent, at -> at.flatMap(index::after))
        .flatMap(Optional::stream)
        .takeWhile(next -> next.passage().getBlock() == entry.passage().getBlock() && !next.isRow())
        .takeWhile(
            next ->
                Amount.in(next.passage().getText()).stream()
                    .allMatch(
                        amount ->
                            amount.dimension() == Dimension.DURATION
                                || amount.dimension() == Dimension.NUMBER
                                || (amount.dimension() == limit.dimension()
                                    && Qualifier.in(next.passage().getText())
                                        .contains(Qualifier.TRIP))
                                || amount
                                    .magnitudes(next.passage().getText())
                                    .equals(limit.magnitudes())))
        .toList();
  }

  /**
   * What the manual advises for the quantity's being too high or too low, apart from its limits.
   */
  private List<Entry> remedy(Qualifier side, List<Match> figures) {
    Reading reading = symptom(side);
    List<Match> answers =
        ManualAnswers.answers(reading.matches()).stream()
            .filter(
                match -> figures.stream().noneMatch(figure -> figure.entry().equals(match.entry())))
            .filter(
                match ->
                    Rows.advises(match.entry())
                        ? Kinds.isLabelledBy(reading.inquiry(), match.entry())
                            && Kinds.namesWhoseItIs(reading.inquiry(), match.entry())
                        : match.isExact()
                            && match.entry().passage().getKind() == PassageKind.SENTENCE
                            && Kinds.isOnlyAbout(reading.inquiry(), match.statement()))
            .toList();
    return answers.isEmpty() ? List.of() : new Extents(reading).of(answers.get(0), answers);
  }

  /** Whether the reading has passed a figure at which something is to be done, short of a limit. */
  private boolean liesBefore(Match match, Limit limit, List<Limit> limits) {
    Statement statement = match.statement();
    return statement.words().matches("(?is)\\W*(?:at|from|when|once|if)\\b.*")
        && limits.stream().noneMatch(known -> known.match.equals(match))
        && requireNonNull(statement.figure()).magnitudes().stream()
            .flatMapToDouble(one -> one.in(measured.magnitude()).stream())
            .anyMatch(value -> isCrossed(new Limit(match, value, limit.side)));
  }

  private Reading symptom(Qualifier side) {
    return Reading.of(Question.forRemedy(measured.symptom(side)), scope, index);
  }
}
