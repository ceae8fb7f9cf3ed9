package io.ontostream.core.answering;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.ontostream.core.answering.extract.Quotes;
import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.statements.Rows;
import io.ontostream.core.answering.statements.Statement;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Magnitude;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.Passage;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The checks that every answer from the manuals passes, whether it was extracted or generated. */
final class CitationGate {
  /** The share of a generated answer's words that must come from its evidence or its question. */
  private static final double GROUNDED = 0.7;

  private static final Pattern CITATION = Pattern.compile("\\[[^\\[\\]:]{1,40}: [^\\[\\]]{1,200}]");

  private final String question;
  private final Request request;

  CitationGate(String question, Request request) {
    this.question = question;
    this.request = request;
  }

  /** Why the draft may not be given as the answer, or nothing where it may. */
  Optional<String> objection(Draft draft) {
    if (draft.answer().isBlank()) {
      return Optional.of("it is empty");
    } else if (draft.sources().isEmpty()) {
      return Optional.of("it quotes no source");
    } else if (!draft.terms().stream()
        .allMatch(iri -> request.scope().holdings().terms().find(iri).isPresent())) {
      return Optional.of("it cites a term that the ontology does not have");
    }
    List<Entry> quoted = new ArrayList<>();
    for (Source source : draft.sources()) {
      List<List<Entry>> places = request.index().pages().find(source);
      if (places.isEmpty()) {
        return Optional.of("a quote is not on the page that it names");
      } else if (Quotes.words(source.getQuote()) > Quotes.MAX_WORDS) {
        return Optional.of("a quote is longer than " + Quotes.MAX_WORDS + " words");
      }
      places.forEach(quoted::addAll);
    }
    if (!quoted.stream().allMatch(entry -> request.scope().manuals().contains(entry.manual()))) {
      return Optional.of("it quotes a manual that is another unit's, or has been replaced");
    }
    return draft.origin() == AnswerOrigin.MODEL
        ? scopeObjection(draft.answer(), quoted).or(() -> wordObjection(draft.answer(), quoted))
        : Optional.empty();
  }

  /** Our own answers have met these checks in being chosen. */
  private Optional<String> scopeObjection(String answer, List<Entry> quoted) {
    Reading reading = request.reading();
    if (quoted.stream()
        .allMatch(entry -> reading.standing(reading.whole(entry)) == Standing.FOREIGN)) {
      return Optional.of("its source is about another unit");
    }
    for (String identifier : reading.inquiry().identifiers()) {
      if (Collections.disjoint(quoted, reading.inquiry().explained())
          && quoted.stream()
              .noneMatch(entry -> reading.identifies(identifier, reading.whole(entry)))) {
        return Optional.of("its source is not about " + identifier);
      }
    }
    List<Magnitude> given =
        Amount.in(answer).stream().flatMap(amount -> amount.magnitudes(answer).stream()).toList();
    List<Statement> stated =
        quoted.stream()
            .flatMap(entry -> Reading.figures(entry).stream())
            .filter(
                statement ->
                    !Collections.disjoint(requireNonNull(statement.figure()).magnitudes(), given))
            .toList();
    return !stated.isEmpty()
            && stated.stream()
                .allMatch(
                    statement ->
                        reading.standing(statement) == Standing.FOREIGN
                            || reading.qualifiers().isContradictedBy(statement))
        ? Optional.of("its figure is for something else than was asked")
        : Optional.empty();
  }

  private Optional<String> wordObjection(String answer, List<Entry> quoted) {
    String evidence = quoted.stream().map(CitationGate::evidence).collect(joining(" ; "));
    Set<String> figures = new HashSet<>(Amount.figures(evidence));
    if (request.measured() != null) {
      figures.addAll(Amount.figures(question));
    }
    for (String figure : Amount.figures(withoutNames(answer))) {
      if (!figures.contains(figure)) {
        return Optional.of("no source has the figure " + figure);
      }
    }
    if (CITATION.matcher(answer).find() && !evidence.contains("[")) {
      return Optional.of("it holds a citation that is not among its terms");
    }
    Stems source =
        Stems.of(
            evidence
                + " ; "
                + quoted.stream()
                    .flatMap(entry -> entry.passage().getHeadings().stream())
                    .distinct()
                    .collect(joining(" ; ")));
    Stems asked = Stems.of(question);
    List<String> claimed =
        Stems.of(answer).stems().stream().filter(stem -> !asked.has(stem)).toList();
    boolean counted =
        Amount.in(answer).stream()
            .flatMap(amount -> Stems.of(amount.words(answer)).stems().stream())
            .allMatch(stem -> source.has(stem) || asked.has(stem));
    if (claimed.isEmpty()
        || claimed.stream().filter(source::has).count() < GROUNDED * claimed.size()
        || !counted) {
      return Optional.of("its source does not say so");
    }
    return reversesNegation(answer, quoted)
        ? Optional.of("it and its source disagree about a \"not\"")
        : Optional.empty();
  }

  /** The question's own tags and codes are no figures. */
  private String withoutNames(String answer) {
    StringBuilder rest = new StringBuilder(answer);
    Set<String> names = new HashSet<>(Keys.shapedIn(question));
    request.scope().subject().units().forEach(unit -> names.addAll(unit.keys()));
    Lists.reverse(Identifiers.in(answer)).stream()
        .filter(name -> names.contains(name.key()))
        .forEach(name -> rest.delete(name.start(), name.end()));
    return rest.toString();
  }

  /** A bare amount may leave out the "not" of "not more than"; a statement may not. */
  private static boolean reversesNegation(String answer, List<Entry> quoted) {
    String evidence =
        quoted.stream()
            .map(entry -> entry.passage().getLead() + " " + entry.passage().getText())
            .collect(joining(" ; "));
    String statement = answer.replaceFirst("(?i)^no[.,:;] ", "");
    if (isNegated(statement)) {
      return !isNegated(evidence);
    }
    Stems said = Stems.of(statement);
    return Amount.in(answer).isEmpty()
        && Pattern.compile("(?<=[.;:!?,|]) ")
            .splitAsStream(evidence)
            .max(
                comparingInt(
                        (String clause) ->
                            (int) Stems.of(clause).stems().stream().filter(said::has).count())
                    .thenComparing(clause -> !isNegated(clause)))
            .filter(clause -> isNegated(clause) && !clause.matches("(?i)\\W*(?:if|when)\\b.*"))
            .isPresent();
  }

  private static boolean isNegated(String text) {
    return Negations.anyIn(Tokenizer.tokens(text));
  }

  /** The whole of a quoted sentence with what governs it, and a row's cells with their units. */
  private static String evidence(Entry entry) {
    Passage passage = entry.passage();
    return Stream.of(
            List.of(entry.nearestHeading(), passage.getText()),
            Lists.transform(Rows.cells(entry), Rows::labelled),
            passage.getFootnotes())
        .flatMap(List::stream)
        .collect(joining(" ; "));
  }
}
