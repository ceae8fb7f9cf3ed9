package io.ontostream.core.text;

/**
 * A word, number or punctuation mark, at characters {@code start} up to {@code end} of a text.
 *
 * @param word in lower case
 * @param lemma the same for a word's singular and plural, though not always a word itself
 * @param joint how it is tied to the token before it
 */
public record Token(String word, String lemma, int start, int end, Joint joint) {

  /** What stands between two tokens. */
  public enum Joint {
    /** A space or nothing: separate words. */
    NONE,
    /** "non-numeric". */
    HYPHEN,
    /** "xsd:string". */
    COLON,
    /** "hasPart", "has_part". */
    IDENTIFIER
  }

  public boolean isMark() {
    return !Character.isLetterOrDigit(word.codePointAt(0));
  }

  /** Whether it is an article, preposition, auxiliary or the like, which names nothing. */
  public boolean isFunctionWord() {
    return Words.isFunctionWord(word);
  }

  public boolean isContent() {
    return !isMark() && !isFunctionWord();
  }
}
