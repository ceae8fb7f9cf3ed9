package io.ontostream.core.answering.search;

import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.embedding.Signs;
import java.util.List;

/**
 * A word of a question that its answer should account for.
 *
 * @param weight its share of the question's meaning; a question's weights add up to 1
 * @param forms how the manuals write it
 * @param initials whether it may be an abbreviation that nobody has explained
 */
public record Keyword(
    Token token, double weight, List<Form> forms, boolean initials, Signs vector) {

  /** One way to write a keyword, and how surely that means the same. */
  public record Form(Stems wording, double strength) {}

  /** Whether any manual has it, in any of its forms. */
  boolean known() {
    return !forms.isEmpty();
  }

  /** How surely the text has this word, from 0 to 1. */
  public double in(Stems text) {
    double best = 0;
    for (int i = 0; i < forms.size(); i++) {
      Form form = forms.get(i);
      if (text.has(form.wording()) && form.strength() > best) {
        best = form.strength();
      }
    }
    for (int i = 0; initials && i < text.stems().size(); i++) {
      if (Abbreviations.spells(token.word(), text.stems(), i)) {
        return Math.max(best, token.word().length() > 2 ? 0.8 : 0.5);
      }
    }
    return best;
  }
}
