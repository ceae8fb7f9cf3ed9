package io.ontostream.core.review.checks.words;

import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A word of a label, and its opposite in another text that does not have the word itself.
 *
 * @param ofOneThing whether both stand next to the same word, and so are said of the same thing
 */
public record Contrast(String own, String other, boolean ofOneThing) {
  /** "Than normal" and "from normal" name what is departed from. */
  private static final Set<String> COMPARING = Set.of("than", "from");

  /** The word at an index, with what is hyphenated to its front: "non-ciliated", "CD4-positive". */
  private record Word(List<Token> text, int at) {
    String lemma() {
      return text.get(at).lemma();
    }

    String front() {
      Token.Joint joint = text.get(at).joint();
      // In "non_coding" the underscore is a hyphen; elsewhere in such a name it is a space.
      boolean tied =
          joint == Token.Joint.HYPHEN
              || (joint == Token.Joint.IDENTIFIER
                  && Words.isA("negating prefix", text.get(at - 1).word()));
      return tied ? text.get(at - 1).word() : "";
    }

    String written() {
      return (front().isEmpty() ? "" : front() + "-") + text.get(at).word();
    }

    boolean counts() {
      int lead = at > 0 && Words.isA("determiner", text.get(at - 1).word()) ? at - 2 : at - 1;
      // The tokenizer cuts "IIa" at its last capital, which leaves no numeral.
      boolean cut =
          at + 1 < text.size()
              && text.get(at + 1).start() == text.get(at).end()
              && !text.get(at + 1).isMark();
      return (Opposites.isNumber(lemma()) ? !cut : text.get(at).isContent())
          && !(lead >= 0 && COMPARING.contains(text.get(lead).word()));
    }

    /** Given that the two lemmas are the same or opposites. */
    boolean opposes(Word other) {
      if (lemma().equals(other.lemma())) {
        return isNegated() != other.isNegated() && (front().isEmpty() || other.front().isEmpty());
      }
      return front().equals(other.front()) && (!Opposites.isNumber(lemma()) || shares(other, -1));
    }

    boolean agreesWithOneOf(List<Token> tokens) {
      return IntStream.range(0, tokens.size())
          .mapToObj(index -> new Word(tokens, index))
          .anyMatch(
              other ->
                  other.counts()
                      && front().equals(other.front())
                      && Opposites.agree(lemma(), other.lemma()));
    }

    boolean isNegated() {
      return Words.isA("negating prefix", front());
    }

    boolean sharesNeighbour(Word other) {
      return (!front().isEmpty() && front().equals(other.front()))
          || shares(other, -1)
          || shares(other, 1);
    }

    private boolean shares(Word other, int step) {
      return !neighbour(step).isEmpty() && neighbour(step).equals(other.neighbour(step));
    }

    private String neighbour(int step) {
      int next = at + step;
      return next >= 0 && next < text.size() && text.get(next).isContent()
          ? text.get(next).lemma()
          : "";
    }
  }

  /** Not a prefix, which the rest of a long name often turns around, nor a serial number. */
  public boolean isOfTwoWords() {
    return !own.endsWith(other) && !other.endsWith(own) && !own.matches(".*\\D\\d+|0\\d+");
  }

  /** There is none where either text has both sides, as "male to female" has. */
  public static Optional<Contrast> between(List<Token> label, List<Token> text) {
    for (int inLabel = 0; inLabel < label.size(); inLabel++) {
      Word word = new Word(label, inLabel);
      Predicate<String> opposing = Opposites.opposing(word.lemma());
      for (int inText = 0; inText < text.size(); inText++) {
        String lemma = text.get(inText).lemma();
        if (lemma.equals(word.lemma()) || opposing.test(lemma)) {
          Word other = new Word(text, inText);
          if (word.opposes(other)
              && word.counts()
              && other.counts()
              && !word.agreesWithOneOf(text)
              && !other.agreesWithOneOf(label)) {
            return Optional.of(
                new Contrast(word.written(), other.written(), word.sharesNeighbour(other)));
          }
        }
      }
    }
    return Optional.empty();
  }
}
