package io.ontostream.core.answering.search;

import com.google.common.base.CharMatcher;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Signals;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.List;

/** The costly signals of relevance, for which a passage is read again: amounts, cues, phrases. */
final class CloseReading {
  private static final int BESIDE_CHARS = 30;
  private static final CharMatcher END_MARKS = CharMatcher.anyOf(".:;!?");

  private final Inquiry inquiry;

  /** Each keyword with the next. */
  private final List<Stems> pairs = new ArrayList<>();

  CloseReading(Inquiry inquiry) {
    this.inquiry = inquiry;
    List<String> stems =
        inquiry.keywords().stream().map(keyword -> Words.stem(keyword.token().word())).toList();
    for (int i = 1; i < stems.size(); i++) {
      pairs.add(new Stems(stems.subList(i - 1, i + 1)));
    }
  }

  void addSignals(Hit hit) {
    Question question = inquiry.question();
    String text = hit.passage().getText();
    Signals<Relevance> signals = hit.signals();
    signals.add(Relevance.PHRASES, phrases(hit.entry()));
    Dimension asked = question.dimension();
    if (asked != null) {
      readAmounts(asked, text, signals);
    }
    signals.add(
        Relevance.FRAGMENT,
        hit.passage().getKind() == PassageKind.SENTENCE
            && !END_MARKS.matchesAnyOf(text.substring(Math.max(0, text.length() - 6))));
    String cue =
        switch (question.wanted()) {
          case REASON -> "reason";
          case CONDITION -> "condition";
          default -> "";
        };
    signals.add(
        Relevance.CUE,
        !cue.isEmpty()
            && Tokenizer.tokens(text).stream().anyMatch(token -> Lexicon.isA(cue, token.word())));
    Stems asking = question.wording();
    signals.add(
        Relevance.NOTHING_NEW,
        hit.entry().text().stems().stream().filter(stem -> !asking.has(stem)).count() < 2);
  }

  private void readAmounts(Dimension asked, String text, Signals<Relevance> signals) {
    double best = 0;
    double beside = 0;
    for (Amount amount : Amount.in(text)) {
      if (amount.isNewTo(inquiry.question().wording(), text)) {
        double fit = amount.fit(asked, text);
        Stems around =
            Stems.of(
                text.substring(
                    Math.max(0, amount.start() - BESIDE_CHARS),
                    Math.min(text.length(), amount.end() + BESIDE_CHARS)));
        best = Math.max(best, fit);
        beside =
            Math.max(
                beside,
                fit
                    * inquiry.keywords().stream()
                        .mapToDouble(word -> word.weight() * word.in(around))
                        .sum());
      }
    }
    boolean plain = inquiry.question().wanted() == Question.Wanted.AMOUNT;
    signals.add(plain ? Relevance.AMOUNT : Relevance.AMOUNT_HINTED, best);
    signals.add(Relevance.AMOUNT_BESIDE, beside);
  }

  private double phrases(Entry entry) {
    double found = 0;
    for (Stems pair : pairs) {
      found += entry.text().has(pair) ? 1 : entry.context().has(pair) ? Ranker.IN_CONTEXT : 0;
    }
    return found / Math.max(2, pairs.size());
  }
}
