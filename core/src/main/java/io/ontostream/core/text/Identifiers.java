package io.ontostream.core.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Tags, models and codes. "P-201", "p201" and "P 201" are one identifier, which is not "P-201A",
 * "P-20-1" or "P-0201".
 */
public final class Identifiers {
  /** An identifier at characters {@code start} up to {@code end} of a text. */
  public record Identifier(String key, int start, int end) {}

  private static final String HYPHEN = "[-‐‑–_]";
  private static final String GAP = "[-‐‑–_.\\h]{0,3}";
  private static final String ALPHANUMERIC = "[\\p{L}\\d]";
  private static final String AT_START =
      "(?<!" + ALPHANUMERIC + ")(?<!" + ALPHANUMERIC + HYPHEN + ")";

  /** A hyphen may lead on to a word, as in "P-201-specific", but not to more of an identifier. */
  private static final String AT_END =
      "(?!" + ALPHANUMERIC + "|\\.\\d|" + HYPHEN + "(?:\\p{L}{0,8}\\d|\\p{L}{1,2}(?!\\p{L})))";

  /** Only capitals are taken to start an identifier that has a space in it: not "page 12". */
  private static final Pattern SHAPE =
      Pattern.compile(
          AT_START
              + "(?:\\p{Lu}{1,5}\\h|(?:\\p{L}{1,8}+"
              + HYPHEN
              + "){0,3}\\p{L}{1,8}+(?:"
              + HYPHEN
              + "|(?<!\\p{L}{3})\\.)?)\\d"
              + ALPHANUMERIC
              + "{0,16}+(?:\\.\\d{1,4}|"
              + HYPHEN
              + "(?:\\p{L}{0,8}\\d"
              + ALPHANUMERIC
              + "{0,16}+|\\p{L}{1,2}(?!\\p{L}))){0,6}");

  private static final Pattern PART = Pattern.compile("\\p{L}+|\\d+");

  private static final Pattern MARKS = Pattern.compile("[^\\p{L}\\d]+");
  private static final Pattern IDLE_HYPHEN = Pattern.compile("(?<!\\d)-|-(?!\\d)");

  private static final Pattern FORMULA =
      Pattern.compile(
          "(?<![\\p{Lu}\\d-])(?:\\p{Lu}{2}\\d|\\p{Lu}\\d\\p{Lu})(?=$|[ _]|\\p{Lu}\\p{Ll})");

  private Identifiers() {}

  /** "CO2" has the shape of an identifier, but is in the dictionary. */
  public static String withoutFormulas(String text) {
    return FORMULA
        .matcher(text)
        .replaceAll(found -> WordNet.isWord(found.group().toLowerCase(Locale.ROOT)) ? "" : "$0");
  }

  /** The same for every way of writing one identifier. A gap counts only between digits. */
  public static String key(String written) {
    String hyphenated = MARKS.matcher(written.toUpperCase(Locale.ROOT)).replaceAll("-");
    return IDLE_HYPHEN.matcher(hyphenated).replaceAll("");
  }

  /** All that is shaped like an identifier, whether or not anything has that name. */
  public static List<Identifier> in(String text) {
    return found(SHAPE, text);
  }

  /** Where a text has a known identifier, in any case and with any hyphens and spaces. */
  public static List<Identifier> occurrences(String identifier, String text) {
    String key = key(identifier);
    String parts = PART.matcher(identifier).results().map(MatchResult::group).collect(joining(GAP));
    Pattern written =
        Pattern.compile(AT_START + parts + AT_END, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    return key.isEmpty()
        ? List.of()
        : found(written, text).stream().filter(one -> one.key.equals(key)).toList();
  }

  private static List<Identifier> found(Pattern pattern, String text) {
    return pattern
        .matcher(text)
        .results()
        .map(match -> new Identifier(key(match.group()), match.start(), match.end()))
        .toList();
  }
}
