package io.ontostream.core.reading.intention;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import io.ontostream.core.text.Spelling;
import io.ontostream.core.text.WordList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts shorthand and slips of the keys into the plain words that the word lists know. */
final class Respelling {
  private static final String NEAR = "~";
  private static final ImmutableListMultimap<String, String> LISTS =
      WordList.read(Respelling.class, "respellings.txt");
  private static final Map<String, String> PLAIN = new HashMap<>();

  static {
    LISTS.entries().stream()
        .filter(entry -> !entry.getKey().equals(NEAR))
        .forEach(entry -> PLAIN.put(entry.getValue(), entry.getKey()));
  }

  private static final Pattern LISTED =
      Pattern.compile(
          PLAIN.keySet().stream()
              .sorted(Comparator.comparingInt(String::length).reversed())
              .map(Pattern::quote)
              .collect(joining("|", "(?<![\\p{L}\\d])(?:", ")(?![\\p{L}\\d])")),
          Pattern.CASE_INSENSITIVE);
  private static final Pattern LONG_WORD = Pattern.compile("\\b\\p{Ll}{6,}\\b");
  private static final ImmutableMap<Pattern, String> SHORTHAND =
      ImmutableMap.of(
          Pattern.compile("(?i)[\"“'‘`](only|some|min|max|exactly)( \\d+)?[\"”'’`]"),
          "keyword",
          Pattern.compile("(?<=\\d)(\\+|\\.\\.[*n])"),
          " or more",
          Pattern.compile("(?i)\\b(zero|0|no|none), (one|1)(, (two|2))?,? or\\b"),
          "at most",
          Pattern.compile("\\b(\\p{L}+)-free(?=[.,;]|$)"),
          "without $1",
          Pattern.compile("(?<=\\d)-(?=\\d)"),
          " to ",
          Pattern.compile("(?i)\\b(\\d+)(k?g|mg|[kcm]?m|m?l|kwh?|bar|h|v|x)\\b"),
          "$1 $2",
          Pattern.compile("(?i)\\b(it|that|there|what|who)['’]s\\b"),
          "$1 is",
          Pattern.compile("(?i)\\b(if|when),? and only \\1,?"),
          "iff",
          Pattern.compile("(?i)['’]re\\b"),
          " are",
          Pattern.compile("\\s-+\\s(?!\\d)|->|=>"),
          " — ");

  private Respelling() {}

  static String plain(String text) {
    String plain = text.replaceAll("\\s+", " ");
    for (Map.Entry<Pattern, String> shorthand : SHORTHAND.entrySet()) {
      plain = shorthand.getKey().matcher(plain).replaceAll(shorthand.getValue());
    }
    plain =
        LISTED
            .matcher(plain)
            .replaceAll(match -> PLAIN.getOrDefault(match.group().toLowerCase(Locale.ROOT), ""));
    return LONG_WORD.matcher(plain).replaceAll(match -> corrected(match.group()));
  }

  private static String corrected(String word) {
    return LISTS.get(NEAR).stream()
        .filter(cue -> cue.charAt(0) == word.charAt(0) && Spelling.near(cue, word))
        .findFirst()
        .orElse(word);
  }
}
