package io.ontostream.core.answering.search;

import io.ontostream.core.answering.text.Wording;
import io.ontostream.core.embedding.Signs;
import io.ontostream.core.language.Token;
import java.nio.ByteBuffer;
import java.util.Map;

/**
 * A word of a question that its answer should account for.
 *
 * @param weight its share of the question's meaning; a question's weights add up to 1
 * @param known whether any manual has it, in any of its forms
 * @param forms how a manual may write it, each with how surely that means the same
 * @param initials whether it may be an abbreviation that nobody has explained
 */
public record Keyword(
    Token token,
    double weight,
    boolean known,
    Map<Wording, Double> forms,
    boolean initials,
    ByteBuffer vector) {

  /** How surely the text has this word, from 0 to 1. */
  public double in(Wording text) {
    double best = 0;
    for (Map.Entry<Wording, Double> form : forms.entrySet()) {
      if (form.getValue() > best && text.has(form.getKey())) {
        best = form.getValue();
      }
    }
    for (int i = 0; initials && i < text.stems().size(); i++) {
      if (Abbreviations.spells(token.word(), text.stems(), i)) {
        return Math.max(best, token.word().length() > 2 ? 0.8 : 0.5);
      }
    }
    return best;
  }

  /** The cosine to the passage's word that comes nearest in meaning. */
  double nearest(Entry entry) {
    return Signs.bestCosine(vector, entry.passage().getWordVectors());
  }
}
