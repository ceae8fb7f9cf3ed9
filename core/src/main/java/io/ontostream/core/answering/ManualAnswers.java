package io.ontostream.core.answering;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.extract.Citations;
import io.ontostream.core.answering.extract.Lists;
import io.ontostream.core.answering.extract.Quotes;
import io.ontostream.core.answering.extract.ShortAnswers;
import io.ontostream.core.answering.extract.ShortAnswers.Extract;
import io.ontostream.core.answering.search.Confidence;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Hit;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.search.Relevance;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/** Drafts an answer in the manuals' own words. */
final class ManualAnswers {
  private final TermIndex terms;
  private final ManualIndex manuals;

  ManualAnswers(TermIndex terms, ManualIndex manuals) {
    this.terms = terms;
    this.manuals = manuals;
  }

  /** Nothing where the best passage is only a near miss. */
  Optional<Draft> answer(Inquiry inquiry, List<Hit> hits) {
    if (hits.isEmpty() || Confidence.in(hits, inquiry).score() <= 0) {
      return Optional.empty();
    }
    Entry best = hits.get(0).entry();
    List<Entry> list =
        holdsAnswer(inquiry.question(), hits.get(0))
            ? List.of()
            : Lists.answering(inquiry, best, manuals);
    Extract extract =
        list.isEmpty()
            ? ShortAnswers.of(inquiry, best.passage())
            : new Extract(
                list.stream().map(entry -> entry.passage().getText()).collect(joining(" ")), 0);
    List<Source> sources = new ArrayList<>();
    sources.add(Quotes.around(best, extract.start(), hits, manuals));
    Stream.concat(list.stream(), governing(best))
        .map(entry -> Quotes.within(entry.passage(), 0))
        .filter(source -> !sources.get(0).getQuote().contains(source.getQuote()))
        .forEach(sources::add);
    List<String> cited =
        Citations.choose(inquiry, best, extract.text(), terms).stream()
            .map(OWLEntity::toStringID)
            .toList();
    return Optional.of(
        new Draft(AnswerOrigin.MANUALS, extract.text(), "", cited, sources, List.of()));
  }

  private static boolean holdsAnswer(Question question, Hit hit) {
    return hit.signals().get(Relevance.AMOUNT) + hit.signals().get(Relevance.AMOUNT_HINTED) > 0.5
        || (question.wanted() == Wanted.REASON && hit.signals().get(Relevance.CUE) > 0);
  }

  /** The lead-in of a list item, which may say "do not", and a warning on either side. */
  private Stream<Entry> governing(Entry best) {
    return Stream.concat(
            manuals.lead(best).stream(),
            Stream.concat(manuals.before(best).stream(), manuals.after(best).stream())
                .filter(
                    entry ->
                        Tokenizer.tokens(entry.passage().getText()).stream()
                            .limit(2)
                            .anyMatch(token -> Lexicon.isA("warning", token.word()))))
        .distinct();
  }
}
