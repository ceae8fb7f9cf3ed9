package io.ontostream.core.answering.text;

import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import java.util.List;

/** Whether a text says that a state holds: "too thick" does, and "not thick enough" does not. */
public enum Polarity {
  AFFIRMED,
  DENIED,
  /** It only names the state or the act: "trouble starting". */
  OPEN;

  /** Of the word at an index. */
  public static Polarity at(List<Token> tokens, int index) {
    int before = index - 1;
    while (before >= 0 && Lexicon.isA("linking", tokens.get(before).word())) {
      before--;
    }
    String word = before < 0 ? "" : tokens.get(before).word();
    if (Lexicon.isA("persisting", word)) {
      return at(tokens, before) == DENIED ? DENIED : AFFIRMED;
    }
    // "No flow" is little flow, and the same trouble as "flow low".
    boolean denied = Negations.of(word) == Negations.Kind.DENIAL && !word.equals("no");
    return denied || (before < index - 1 && Lexicon.isA("failing", word)) ? DENIED : OPEN;
  }

  /** Whether the word stands between "not" and "enough". */
  public static boolean fallsShort(List<Token> tokens, int index) {
    return index + 1 < tokens.size()
        && tokens.get(index + 1).word().equals("enough")
        && at(tokens, index) == DENIED;
  }
}
