package io.ontostream.core.answering;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.ontostream.core.answering.extract.Citations;
import io.ontostream.core.answering.extract.Extents;
import io.ontostream.core.answering.extract.Quotes;
import io.ontostream.core.answering.extract.Rivals;
import io.ontostream.core.answering.scope.Scope;
import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.scope.Subject;
import io.ontostream.core.answering.scope.Unit;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Manual;
import io.ontostream.core.answering.statements.Amendments;
import io.ontostream.core.answering.statements.Confidence;
import io.ontostream.core.answering.statements.Match;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.statements.Rows;
import io.ontostream.core.answering.statements.Statement;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Identifiers;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.PassageKind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/** Drafts an answer in the manuals' own words, or says what was not found. */
final class ManualAnswers {
  /** More figures than this side by side are a table to be looked up, and no answer. */
  private static final int MAX_ALONGSIDE = 4;

  private final Reading reading;
  private final Scope scope;

  ManualAnswers(Reading reading) {
    this.reading = reading;
    scope = reading.scope();
  }

  Outcome answer() {
    List<Match> matches = reading.matches();
    List<Match> answers = answers(matches);
    if (answers.isEmpty()) {
      return refusal(matches);
    }
    Match best = best(answers, matches);
    Rivals rivals = new Rivals(reading, best, answers);
    Optional<String> conflict = rivals.conflict();
    if (conflict.isPresent()) {
      return Outcome.settled(conflict.get());
    }
    Figure figure = best.statement().figure();
    if (!isSure(best, matches)) {
      return refusal(matches);
    }
    List<Match> figures =
        Stream.concat(Stream.of(best), rivals.alongside().stream()).limit(MAX_ALONGSIDE).toList();
    List<Entry> amendments =
        figure == null ? List.of() : new Amendments(reading, best.statement()).all();
    if ((figure != null && figures.size() > 1) || !amendments.isEmpty()) {
      return sideBySide(figures, amendments, matches);
    } else if (figure != null && figure.alone() && best.isExact() && best.extras() == 0) {
      return answered(figure.text(), best, List.of(best.entry()));
    } else if (figure != null
        && (best.isExact() || !Rows.advises(best.entry()))
        && !wording(best, matches).equals(best.entry().passage().getText())) {
      return answered(wording(best, matches), best, List.of(best.entry()));
    }
    List<Entry> extent =
        Stream.concat(
                new Extents(reading).of(best, answers).stream(),
                Amendments.otherCase(best.entry(), reading.index()).stream())
            .distinct()
            .toList();
    boolean fragment =
        figure == null
            && !best.entry().isRow()
            && wording(extent).matches("\\S+(?: \\S+){0,3}(?<![.!\\d])")
            && Amount.in(wording(extent)).isEmpty()
            && best.entry().passage().getKind() == PassageKind.SENTENCE;
    // Steps do not say what they are for.
    boolean steps =
        extent.stream().filter(entry -> entry.passage().getKind() == PassageKind.STEP).count() > 1;
    return fragment
        ? refusal(matches)
        : Outcome.of(
            draft(
                steps ? headed(best.entry()) : "",
                wording(extent),
                best.statement(),
                extent,
                best.loose()));
  }

  /**
   * The matches that answer. A general document speaks only where the unit's own manual does not.
   */
  static List<Match> answers(List<Match> matches) {
    List<Match> answers = matches.stream().filter(Match::answers).toList();
    return answers.stream()
        .sorted(
            comparing(
                match ->
                    !(match.standing() == Standing.OWN && match.isExact())
                        && answers.get(0).standing() == Standing.GENERAL))
        .toList();
  }

  /** A leader that is in doubt gives way to a sure one that has some of the words that it lacks. */
  private Match best(List<Match> answers, List<Match> matches) {
    Match leader = answers.get(0);
    return answers.stream()
        .filter(match -> match.equals(leader) || (!match.isExact() && leader.isPoorerThan(match)))
        .filter(match -> isSure(match, matches))
        .findFirst()
        .orElse(leader);
  }

  /**
   * A code's row and a figure with every word need no weighing. Other exact statements must only be
   * likelier than no answer, since a manual often says a thing twice.
   */
  private boolean isSure(Match best, List<Match> matches) {
    if (!best.isExact()) {
      return best.chance(matches) >= Confidence.LEAST;
    }
    return best.statement().figure() != null
        || reading.inquiry().explained().contains(best.entry())
        || best.odds() >= 1;
  }

  /** What would be said if a match were the only one. */
  String alone(Match match) {
    return match.statement().figure() == null
        ? wording(new Extents(reading).of(match, List.of()))
        : match.statement().wording().equals(match.entry().passage().getText())
                && !match.statement().figure().alone()
            ? match.statement().wording()
            : match.statement().figure().text();
  }

  String wording(List<Entry> extent) {
    return sentences(extent.stream().map(entry -> reading.whole(entry).wording()));
  }

  Draft draft(
      String preface, String answer, Statement best, List<Entry> extent, List<String> unread) {
    Manual manual = best.entry().manual();
    Set<Entry> quoted = new LinkedHashSet<>(extent);
    reading.index().lead(best.entry()).ifPresent(quoted::add);
    quoted.addAll(new Extents(reading).warnings(extent));
    Figure figure = best.figure();
    int at =
        figure == null ? 0 : Math.max(0, best.entry().passage().getText().indexOf(figure.text()));
    String footnotes =
        extent.stream()
            .flatMap(entry -> entry.passage().getFootnotes().stream())
            .distinct()
            .map(note -> " (" + note + ")")
            .collect(joining());
    // Where only some of the units that a question may mean have this answer, it says which.
    List<Unit> covered = scope.unitsOf(manual);
    boolean some = !covered.isEmpty() && covered.size() < scope.subject().units().size();
    return new Draft(
        AnswerOrigin.MANUALS,
        (some ? "For " + Subject.labels(covered, "and") + ": " : "") + preface,
        answer + footnotes,
        scope.holdings().revisionNote(manual),
        Citations.choose(reading, best.entry()).stream().map(OWLEntity::toStringID).toList(),
        Quotes.of(best.entry(), at, quoted, reading),
        unread);
  }

  Outcome refusal(List<Match> matches) {
    List<Unit> units = scope.subject().units();
    for (String identifier : reading.inquiry().identifiers()) {
      String key = Identifiers.key(identifier);
      if (reading.inquiry().explained().stream()
              .noneMatch(entry -> scope.manuals().contains(entry.manual()))
          && scope.manuals().stream()
              .noneMatch(manual -> reading.index().vocabulary(manual).contains(key))
          && !reading.index().manuals().isEmpty()
          && !scope.lacksManual()) {
        return Outcome.settled(
            units.isEmpty()
                ? "No unit and no manual has “" + identifier + "”."
                : "The manuals of "
                    + Subject.labels(units, "and")
                    + " do not have “"
                    + identifier
                    + "”.");
      }
    }
    if (scope.lacksManual()) {
      return Outcome.refusal(
          "There is no manual for "
              + Subject.labels(units, "or")
              + ", and no other document answers this for it.",
          null);
    }
    String where =
        units.isEmpty()
            ? "No answer was found in the manuals or the ontology."
            : "No answer was found in the manuals of " + Subject.labels(units, "and") + ".";
    if (matches.isEmpty()) {
      return reading.hits().stream()
          .map(hit -> reading.whole(hit.entry()))
          .filter(statement -> reading.standing(statement) != Standing.FOREIGN)
          .findFirst()
          .map(
              nearest ->
                  Outcome.refusal(
                      where + " No passage on the subject has a figure of that kind.",
                      Quotes.within(nearest.entry().passage(), 0)))
          .orElse(Outcome.refusal(where, null));
    }
    Match nearest = matches.get(0);
    return Outcome.refusal(
        where + " Of the nearest passage, " + nearest.doubt() + ".",
        Quotes.within(nearest.entry().passage(), 0));
  }

  private Outcome answered(String answer, Match best, List<Entry> extent) {
    return Outcome.of(draft("", answer, best.statement(), extent, best.loose()));
  }

  private Outcome sideBySide(List<Match> figures, List<Entry> amendments, List<Match> matches) {
    List<Entry> entries = Lists.transform(figures, Match::entry);
    List<Entry> further = amendments.stream().filter(entry -> !entries.contains(entry)).toList();
    // Rows of two tables may differ in nothing but their headings.
    boolean apart = entries.stream().map(Entry::nearestHeading).distinct().count() > 1;
    // A sentence may lean on the one before it, so all keep the manual's order.
    Stream<String> stated =
        Stream.concat(
                figures.stream()
                    .map(
                        match ->
                            Map.entry(
                                match.entry().id(),
                                (apart && match.entry().isRow() ? headed(match.entry()) : "")
                                    + wording(match, matches))),
                further.stream()
                    .map(entry -> Map.entry(entry.id(), reading.whole(entry).wording())))
            .sorted(Map.Entry.comparingByKey())
            .map(Map.Entry::getValue);
    return answered(
        sentences(stated.distinct()),
        figures.get(0),
        Stream.concat(entries.stream(), further.stream()).toList());
  }

  private static String headed(Entry entry) {
    return entry.nearestHeading().isEmpty() ? "" : entry.nearestHeading() + ": ";
  }

  /** A clause stands for its sentence only where the question picks it from the others. */
  private static String wording(Match match, List<Match> matches) {
    String sentence = match.entry().passage().getText();
    String clause = match.statement().wording();
    boolean picked =
        match.isExact()
            && matches.stream()
                .filter(other -> other.entry().equals(match.entry()) && !other.equals(match))
                .noneMatch(other -> other.answers() && other.echoed() >= match.echoed());
    return picked || match.entry().isRow() || !sentence.contains(clause) ? clause : sentence;
  }

  /** A row or an item has no end mark of its own, and would run into the next. */
  static String sentences(Stream<String> parts) {
    return parts
        .reduce((text, next) -> text + (text.matches("(?s).*[.:;!?,]\\W{0,2}") ? " " : ". ") + next)
        .orElse("");
  }
}
