package io.ontostream.core.answering.manuals;

import com.google.common.base.CharMatcher;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes raised and lowered text so that it never joins the number before it. */
final class Scripts {
  private static final String LEVEL = "0123456789+-−–=(),abcdefghijklmnoprstuvwxyz";
  private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾˒ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ";
  private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉";
  private static final CharMatcher RAISABLE = CharMatcher.anyOf(LEVEL + " ");
  private static final Set<String> READ_LEVEL = Set.of("st", "nd", "rd", "th");
  private static final Pattern LETTER = Pattern.compile("\\p{L}");
  private static final Pattern DIGIT = Pattern.compile("\\d");

  /** A raised number or letter, or a sign, as it may call a footnote. */
  static final String MARK = "⁽[^⁽⁾\\s]{1,6}⁾|[⁰¹²³⁴-⁹]{1,3}⁾?|[†‡]|(?<!\\*)\\*{1,3}(?!\\*)";

  private Scripts() {}

  /** "6" gives "⁶". Letters get brackets, "⁽ᵃ⁾", or they would read as part of a word. */
  static String raised(String text) {
    String core = Block.fold(text);
    boolean letters = LETTER.matcher(core).find();
    if (READ_LEVEL.contains(core) || !(letters || DIGIT.matcher(core).find())) {
      return text;
    }
    String bare = letters ? CharMatcher.anyOf("()").trimFrom(core) : core;
    String written =
        !RAISABLE.matchesAllOf(bare)
            ? "^(" + bare + ")"
            : translated(letters ? "(" + bare + ")" : bare, LEVEL, RAISED);
    // A raised "o" is how a degree sign is made without one.
    return spacedAs(text, core.equals("o") ? "°" : written);
  }

  /** The mark of what is known to be a footnote, which cannot then be taken for a power. */
  static String footnoteMark(String label) {
    return raised("(" + label + ")");
  }

  /** People type CO₂ as "CO2", so an index stays level unless it follows a digit. */
  static String lowered(CharSequence before, String text) {
    boolean afterDigit = !before.isEmpty() && Character.isDigit(before.charAt(before.length() - 1));
    return afterDigit ? translated(text, LEVEL.substring(0, LOWERED.length()), LOWERED) : text;
  }

  private static String translated(String text, String from, String to) {
    var written = new StringBuilder();
    text.chars()
        .forEach(c -> written.append(from.indexOf(c) < 0 ? (char) c : to.charAt(from.indexOf(c))));
    return written.toString();
  }

  private static String spacedAs(String original, String core) {
    CharMatcher space = CharMatcher.whitespace();
    return (space.matches(original.charAt(0)) ? " " : "")
        + core
        + (space.matches(original.charAt(original.length() - 1)) ? " " : "");
  }
}
