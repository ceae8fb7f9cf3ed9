package io.ontostream.core.answering;

import io.ontostream.core.answering.extract.Citations;
import io.ontostream.core.answering.extract.Quotes;
import io.ontostream.core.answering.extract.ShortAnswers;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLEntity;

/** The checks that every answer passes, whether it was extracted, deduced or generated. */
final class CitationGate {
  /** The share of a generated answer's words that must come from its evidence or its question. */
  private static final double GROUNDED = 0.7;

  private static final Pattern CITATION = Pattern.compile("\\[[^\\[\\]:]{1,40}: [^\\[\\]]{1,200}]");

  private final TermIndex terms;
  private final Function<Source, List<List<Entry>>> findQuote;

  CitationGate(TermIndex terms, Function<Source, List<List<Entry>>> findQuote) {
    this.terms = terms;
    this.findQuote = findQuote;
  }

  /** Why the draft may not be given as the answer, or nothing where it may. */
  Optional<String> objection(String question, List<Named> asked, Draft draft) {
    if (draft.answer().isBlank()) {
      return Optional.of("it is empty");
    }
    if (draft.sources().isEmpty() && draft.origin() != AnswerOrigin.ONTOLOGY) {
      return Optional.of("it quotes no source");
    }
    List<Entry> quoted = new ArrayList<>();
    for (Source source : draft.sources()) {
      List<List<Entry>> places = findQuote.apply(source);
      if (places.isEmpty()) {
        return Optional.of("a quote is not on the page that it names");
      } else if (Quotes.words(source.getQuote()) > Quotes.MAX_WORDS) {
        return Optional.of("a quote is longer than " + Quotes.MAX_WORDS + " words");
      }
      places.forEach(quoted::addAll);
    }
    return termObjection(question, asked, draft, quoted)
        .or(() -> wordObjection(question, draft, evidence(draft, quoted)));
  }

  private Optional<String> termObjection(
      String question, List<Named> asked, Draft draft, List<Entry> quoted) {
    for (String iri : draft.terms()) {
      Optional<OWLEntity> term = terms.find(iri);
      if (term.isEmpty()) {
        return Optional.of("it cites a term that the ontology does not have");
      }
      OWLEntity preferred = terms.taxonomy().preferred(term.get());
      // An ontology's answer may be the term itself.
      boolean bears =
          (draft.origin() == AnswerOrigin.ONTOLOGY && draft.answer().equals(terms.label(preferred)))
              || asked.stream()
                  .anyMatch(
                      name -> name.term().toStringID().equals(iri) || name.term().equals(preferred))
              || draft.axioms().stream().anyMatch(axiom -> axiom.contains("<" + iri + ">"))
              || quoted.stream()
                  .flatMap(entry -> Citations.bearingOn(question, asked, entry, terms).stream())
                  .anyMatch(named -> named.equals(preferred) || named.toStringID().equals(iri));
      if (!bears) {
        return Optional.of("it cites " + terms.label(preferred) + ", which does not bear on it");
      }
    }
    return Optional.empty();
  }

  private static Optional<String> wordObjection(String question, Draft draft, String evidence) {
    Set<String> figures = new HashSet<>(Amount.figures(evidence));
    for (String figure : Amount.figures(draft.answer())) {
      if (!figures.contains(figure)) {
        return Optional.of("no source has the figure " + figure);
      }
    }
    if (draft.origin() != AnswerOrigin.MODEL) {
      return Optional.empty();
    }
    if (CITATION.matcher(draft.answer()).find()) {
      return Optional.of("it holds a citation that is not among its terms");
    }
    Stems source = Stems.of(evidence);
    Stems asked = Stems.of(question);
    List<String> claimed =
        Stems.of(draft.answer()).stems().stream().filter(stem -> !asked.has(stem)).toList();
    boolean reply = draft.answer().matches("(?i)(?:yes|no)\\W*");
    if (!reply
        && (claimed.isEmpty()
            || claimed.stream().filter(source::has).count() < GROUNDED * claimed.size()
            || !Amount.in(draft.answer()).stream()
                .allMatch(
                    amount ->
                        source
                            .stems()
                            .containsAll(
                                Stems.of(draft.answer().substring(amount.start(), amount.end()))
                                    .stems())))) {
      return Optional.of("its source does not say so");
    }
    return reversesNegation(question, draft.answer(), reply, evidence)
        ? Optional.of("it and its source disagree about a \"not\"")
        : Optional.empty();
  }

  /** A bare amount may leave out the "not" of "not more than"; a statement may not. */
  private static boolean reversesNegation(
      String question, String answer, boolean reply, String evidence) {
    if (isNegated(answer)) {
      return !isNegated(evidence);
    }
    Stems said = Stems.of(reply ? question : answer);
    return !isNegated(question)
        && (reply || Amount.in(answer).isEmpty())
        && Pattern.compile("(?<=[.;:!?,]) ")
            .splitAsStream(evidence)
            .max(
                Comparator.comparingLong(
                    clause -> Stems.of(clause).stems().stream().filter(said::has).count()))
            .filter(CitationGate::isNegated)
            .isPresent();
  }

  private static boolean isNegated(String text) {
    return Tokenizer.tokens(text).stream().anyMatch(token -> Lexicon.isA("negation", token.word()));
  }

  /** The whole of each quoted sentence, or else what the ontology says of the cited terms. */
  private String evidence(Draft draft, List<Entry> quoted) {
    StringBuilder evidence = new StringBuilder();
    for (Entry entry : quoted) {
      evidence.append(entry.passage().getText()).append(" ; ");
      entry
          .passage()
          .getCells()
          .forEach(cell -> evidence.append(ShortAnswers.withUnit(cell)).append(" ; "));
    }
    if (draft.origin() == AnswerOrigin.ONTOLOGY) {
      draft.axioms().forEach(axiom -> evidence.append(axiom).append(" ; "));
      for (String iri : draft.terms()) {
        OWLEntity term = terms.find(iri).orElseThrow();
        evidence.append(String.join(" ; ", terms.names(term))).append(" ; ");
        evidence.append(terms.definition(term).orElse("").replaceAll("\\s+", " ")).append(" ; ");
      }
    }
    return evidence.toString();
  }
}
