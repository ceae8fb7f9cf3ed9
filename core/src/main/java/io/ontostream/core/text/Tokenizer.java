package io.ontostream.core.text;

import com.google.common.collect.ImmutableList;
import io.ontostream.core.text.Token.Joint;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Splits text and identifiers alike, so that "hasPart", "has_part" and "has part" read the same.
 */
public final class Tokenizer {
  /** The most characters that are linked or read. Each statement is weighed against every other. */
  public static final int LONGEST_TEXT = 10_000;

  private static final String APOSTROPHES = "'’";
  private static final String QUOTES = "'’‘\"“”`*";
  private static final String HYPHENS = "-‐‑";

  /** One definition is split for its language, its reading and several checks. */
  private static final Recent<String, List<Token>> RECENT = new Recent<>(7);

  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private int at;
  private Joint joint = Joint.NONE;

  private Tokenizer(String text) {
    this.text = text;
  }

  /**
   * The words, numbers and marks of a text. Quotation marks and possessive endings are left out.
   */
  public static List<Token> tokens(String text) {
    return text.length() > LONGEST_TEXT ? split(text) : RECENT.get(text, Tokenizer::split);
  }

  /** The same for a text that is split only once. */
  public static List<Token> split(String text) {
    Tokenizer tokenizer = new Tokenizer(text);
    while (tokenizer.at < text.length()) {
      tokenizer.step();
    }
    return ImmutableList.copyOf(tokenizer.tokens);
  }

  private void step() {
    char c = text.charAt(at);
    if (isWordPart(at)) {
      readWord();
    } else if (isWordPart(at - 1) && isWordPart(at + 1) && jointOf(c) != Joint.NONE) {
      joint = jointOf(c);
      at++;
    } else if (c <= ' ' || Character.isSpaceChar(c) || c == '_' || QUOTES.indexOf(c) >= 0) {
      at++;
    } else {
      int end = text.offsetByCodePoints(at, 1);
      add(text.substring(at, end), end);
    }
  }

  private void readWord() {
    int end = at + 1;
    while (continuesWord(end) && !startsHump(end)) {
      end++;
    }
    // "C++" and "C#" are other names than "C".
    while (charAt(end) == '+' || charAt(end) == '#') {
      end++;
    }
    String word = text.substring(at, end).toLowerCase(Locale.ROOT);
    if (word.length() > 1 && word.endsWith("n") && hasEnding(end, 't')) {
      add(Words.uncontracted(word), end - 1);
      add("not", end + 2);
    } else if (word.equals("cannot")) {
      add("can", at + 3);
      add("not", end);
    } else {
      add(word, end);
      at += hasEnding(end, 's') ? 2 : 0;
    }
    joint = isWordPart(at) ? Joint.IDENTIFIER : Joint.NONE;
  }

  private boolean continuesWord(int index) {
    char c = charAt(index);
    boolean inNumber = Character.isDigit(charAt(index - 1)) && Character.isDigit(charAt(index + 1));
    return isWordPart(index) || (inNumber && (c == '.' || c == ','));
  }

  /** "hasPart" and "XMLFile" have a hump; the plural "IDs" has none. */
  private boolean startsHump(int index) {
    if (!Character.isUpperCase(charAt(index))) {
      return false;
    }
    boolean plural = charAt(index + 1) == 's' && !Character.isLowerCase(charAt(index + 2));
    return Character.isLowerCase(charAt(index - 1))
        || (Character.isLowerCase(charAt(index + 1)) && !plural);
  }

  private boolean hasEnding(int index, char letter) {
    return APOSTROPHES.indexOf(charAt(index)) >= 0
        && Character.toLowerCase(charAt(index + 1)) == letter
        && !isWordPart(index + 2);
  }

  private static Joint jointOf(char c) {
    if (HYPHENS.indexOf(c) >= 0) {
      return Joint.HYPHEN;
    }
    return c == '_' ? Joint.IDENTIFIER : c == ':' ? Joint.COLON : Joint.NONE;
  }

  private void add(String word, int end) {
    tokens.add(new Token(word, Words.lemma(word), at, end, joint));
    joint = Joint.NONE;
    at = end;
  }

  private boolean isWordPart(int index) {
    return Character.isLetterOrDigit(charAt(index));
  }

  private char charAt(int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
  }
}
