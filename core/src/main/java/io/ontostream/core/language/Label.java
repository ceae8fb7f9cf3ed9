package io.ontostream.core.language;

import io.ontostream.core.ontology.Recent;
import java.util.List;

/** A label's words. They are kept, since a class recurs in each descendant's review. */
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
