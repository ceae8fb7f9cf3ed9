package io.ontostream.core.text;

import java.util.List;

/** A label's words, kept for the other terms whose context holds it. */
public record Label(List<Token> tokens, List<String> lemmas) {
  private static final Recent<String, Label> RECENT = new Recent<>(14);

  public static Label of(String text) {
    return RECENT.get(
        text,
        key -> {
          List<Token> tokens = Tokenizer.split(key);
          return new Label(tokens, tokens.stream().map(Token::lemma).toList());
        });
  }
}
