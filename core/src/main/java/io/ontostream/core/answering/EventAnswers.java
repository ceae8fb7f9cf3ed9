package io.ontostream.core.answering;

import io.ontostream.core.answering.Limits.Limit;
import io.ontostream.core.answering.extract.Extents;
import io.ontostream.core.answering.extract.Quotes;
import io.ontostream.core.answering.extract.Rivals;
import io.ontostream.core.answering.scope.Scope;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.statements.Amendments;
import io.ontostream.core.answering.statements.Kinds;
import io.ontostream.core.answering.statements.Match;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.statements.Rows;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares a reading with the limits in a unit's manual, and gives the manual's action for it. */
final class EventAnswers {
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
    Limits limits = new Limits(measured, reading.inquiry(), matches);
    List<Match> figures = limits.figures();
    Limit limit = limits.deciding();
    if (limit == null) {
      return withoutLimit(reading, figures, matches);
    }
    List<Limit> crossed = limits.crossed();
    Match best = limit.match();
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
    Optional<Outcome> doubt = limits.doubt(limit);
    if (doubt.isPresent()) {
      return doubt.get();
    }
    String compared =
        crossed.isEmpty()
            ? "within"
            : limit.value() == measured.magnitude().value()
                ? "at"
                : limit.side().equals(Qualifier.UPPER) ? "above" : "below";
    // The limit that the event names is told too, where the reading has gone past a further one.
    String passed =
        crossed.stream()
            .skip(1)
            .filter(
                other ->
                    measured.isLimit(other.figure().magnitudes()) && other.value() != limit.value())
            .limit(1)
            .map(other -> "limits of " + other.words() + " and ")
            .findFirst()
            .orElse("limit of ");
    String preface =
        measured.words()
            + " is "
            + compared
            + " the manual's "
            + passed
            + limit.words()
            + ". "
            + (crossed.isEmpty() && !limits.hasAnUpperOne() ? "No upper limit was found. " : "");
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
      List<Entry> further = limits.alsoPassed(limit);
      further.stream().filter(entry -> !action.contains(entry)).forEach(action::add);
      // A row's action is for its alarm or trip, which may lie on the other side.
      boolean alarming = !best.entry().isRow() || !best.statement().has(Qualifier.NORMAL);
      parts.add(alarming ? Rows.advice(best.entry()) : "");
      if (!Rows.advises(best.entry())
          && further.isEmpty()
          && (action.isEmpty() || !index.codes().explainsOne(best.entry()))) {
        remedy(limit.side(), figures).stream()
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

  private Reading symptom(Qualifier side) {
    return Reading.of(Question.forRemedy(measured.symptom(side)), scope, index);
  }
}
