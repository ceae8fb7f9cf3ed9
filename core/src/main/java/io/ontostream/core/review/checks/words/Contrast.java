package io.ontostream.core.review.checks.words;

import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A word of a label, and its opposite in another text that does not have the word itself.
 *
 * @param ofOneThing whether both stand next to the same word, and so are said of the same thing
 */
public record Contrast(String own, String other, boolean ofOneThing) {
  /** A word with what is hyphenated to its front: "non-ciliated", "CD4-positive". */
  private record Word(String front, String lemma, String written, String before, String after) {
    boolean opposes(Word other) {
      if (lemma.equals(other.lemma)) {
        return isNegated() != other.isNegated() && (front.isEmpty() || other.front.isEmpty());
      }
      return front.equals(other.front)
          && Opposites.oppose(lemma, other.lemma)
          && (!Opposites.isNumber(lemma) || (!before.isEmpty() && before.equals(other.before)));
    }

    boolean agrees(Word other) {
      return front.equals(other.front) && Opposites.agree(lemma, other.lemma);
    }

    boolean isNegated() {
      return Words.isA("negating prefix", front);
    }

    boolean sharesNeighbour(Word other) {
      return (!front.isEmpty() && front.equals(other.front))
          || (!before.isEmpty() && before.equals(other.before))
          || (!after.isEmpty() && after.equals(other.after));
    }
  }

  /** There is none where either text has both sides, as "male to female" has. */
  public static Optional<Contrast> between(List<Token> label, List<Token> text) {
    List<Word> own = words(label);
    List<Word> others = words(text);
    for (Word word : own) {
      for (Word other : others) {
        if (word.opposes(other)
            && others.stream().noneMatch(word::agrees)
            && own.stream().noneMatch(other::agrees)) {
          return Optional.of(
              new Contrast(word.written, other.written, word.sharesNeighbour(other)));
        }
      }
    }
    return Optional.empty();
  }

  private static List<Word> words(List<Token> tokens) {
    List<Word> words = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      String before = lemma(tokens, at - 1);
      // "Than normal" and "from normal" name what is departed from.
      int lead = at > 0 && Words.isA("determiner", tokens.get(at - 1).word()) ? at - 2 : at - 1;
      boolean compared = lead >= 0 && Set.of("than", "from").contains(tokens.get(lead).word());
      if (!compared && (token.isContent() || Opposites.isNumber(token.word()))) {
        String front = token.joint() == Token.Joint.HYPHEN ? tokens.get(at - 1).word() : "";
        String written = front.isEmpty() ? token.word() : front + "-" + token.word();
        words.add(new Word(front, token.lemma(), written, before, lemma(tokens, at + 1)));
      }
    }
    return words;
  }

  private static String lemma(List<Token> tokens, int at) {
    return at >= 0 && at < tokens.size() && tokens.get(at).isContent()
        ? tokens.get(at).lemma()
        : "";
  }
}
