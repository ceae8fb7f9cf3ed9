package io.ontostream.core.answering.text;

import io.ontostream.core.language.Token;
import io.ontostream.core.language.Tokenizer;
import io.ontostream.core.language.Words;
import java.util.Collections;
import java.util.List;

/** The stems of a text's content words, in order: the form in which texts are compared. */
public record Wording(List<String> stems) {
  public static Wording of(String text) {
    return new Wording(
        Tokenizer.tokens(text).stream()
            .filter(Token::isContent)
            .map(token -> Words.stem(token.word()))
            .toList());
  }

  public boolean has(Wording phrase) {
    if (phrase.stems.size() == 1) {
      return has(phrase.stems.get(0));
    }
    return !phrase.stems.isEmpty() && Collections.indexOfSubList(stems, phrase.stems) >= 0;
  }

  public boolean has(String stem) {
    return stems.contains(stem);
  }
}
