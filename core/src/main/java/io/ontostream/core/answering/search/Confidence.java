package io.ontostream.core.answering.search;

import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Signals;
import io.ontostream.core.text.Dimension;
import java.util.List;
import java.util.Optional;

/**
 * What tells an answer from a near miss, where the manual speaks of the pump but not of the value
 * that is asked for. A sum above 0 means that the best passage answers.
 */
public enum Confidence implements Signals.Weighted {
  BASE(-3.6),
  /** The cosine of the question and the passage. */
  MEANING(2.2),

  /** The share of the question that the passage and its context account for. */
  ACCOUNTED(4.2),
  /** The share of the question that no manual has in any form. */
  UNKNOWN(-0.9),
  /** The weight of the weightiest keyword that is not accounted for. */
  WORST_MISS(-3.7),
  /** How far the passage is from naming the thing that is asked for. */
  FOCUS_MISSING(-1.7),
  /** The same for the action that is asked about. */
  ACTION_MISSING(-3.2),

  /** How far it is from holding an amount of the dimension that is asked for. */
  AMOUNT_MISSING(-3.8),
  /** The passage is a caption or a line of a listing. */
  FRAGMENT(-2.1),
  /** The logarithm of how many keywords are accounted for: a few may be there by chance. */
  MATCHES(1.2),
  /** How far it is ahead of the passages elsewhere. */
  MARGIN(0.4);

  private static final double CLEAR_MARGIN = 4;

  private final double weight;

  Confidence(double weight) {
    this.weight = weight;
  }

  /** The evidence that the first of some ranked passages answers the question. */
  public static Signals<Confidence> in(List<Hit> hits, Inquiry inquiry) {
    Hit best = hits.get(0);
    Question question = inquiry.question();
    Signals<Confidence> signals = new Signals<>(Confidence.class);
    signals.add(BASE, 1);
    signals.add(MEANING, best.signals().get(Relevance.MEANING));

    signals.add(ACCOUNTED, best.signals().get(Relevance.ACCOUNTED));
    double worst = 0;
    double focusMissing = 0;
    double matches = 0;
    for (int i = 0; i < inquiry.keywords().size(); i++) {
      Keyword keyword = inquiry.keywords().get(i);
      String word = keyword.token().word();
      double missing = 1 - best.accounted().get(i);
      signals.add(
          ACTION_MISSING, question.action().equals(Optional.of(keyword.token())) ? missing : 0);
      if (Lexicon.isA("light", word)
          || (isImplied(word, question) && question.focus().contains(keyword.token()))) {
        continue;
      }
      matches += 1 - missing;
      worst = Math.max(worst, missing * keyword.weight());
      signals.add(UNKNOWN, keyword.known() ? 0 : missing * keyword.weight());

      if (question.focus().contains(keyword.token())) {
        focusMissing = Math.max(focusMissing, missing);
      }
    }
    signals.add(WORST_MISS, worst);
    signals.add(FOCUS_MISSING, focusMissing);
    signals.add(MATCHES, Math.log1p(matches));

    signals.add(FRAGMENT, best.signals().get(Relevance.FRAGMENT));

    if (question.wanted() == Question.Wanted.AMOUNT) {

      signals.add(AMOUNT_MISSING, 1 - best.signals().get(Relevance.AMOUNT));
    }
    signals.add(
        MARGIN,
        hits.stream()
            .filter(other -> Math.abs(other.entry().id() - best.entry().id()) > 2)
            .mapToDouble(other -> Math.min(CLEAR_MARGIN, best.score() - other.score()))
            .findFirst()
            .orElse(CLEAR_MARGIN / 2));
    return signals;
  }

  /** A manual that writes "80 °C" need not also write "temperature", nor "maximum" or "big". */
  private static boolean isImplied(String word, Question question) {
    Dimension named = Dimension.askedBy(word);
    return Lexicon.isA("limit", word)
        || (question.focus().size() == 1
            && question.tokens().get(question.asking()).word().equals("how"))
        || (named != null && named != Dimension.NUMBER && named == question.dimension());
  }

  @Override
  public double weight() {
    return weight;
  }
}
