package io.ontostream.core.text;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a paragraph into sentences. Each but the first starts with the space before it. */
public final class Sentences {
  /**
   * A sentence's closing mark is at {@code mark}, and the quotes and brackets after it run to
   * {@code end}.
   */
  public record Stop(int mark, int end) {}

  /** Longer runs are listings or tables without their structure, and are cut anywhere. */
  private static final int MAX_CHARS = 900;

  private static final Pattern END =
      Pattern.compile(
          "[.!?][)\"”’*_]{0,3}(?:[⁰¹²³⁴-⁹˒⁾†‡]{1,5}|⁽\\S{1,4}⁾)?(?=\\s++[^\\p{L}\\s]{0,4}\\s?[\\p{L}\\d])");
  private static final Pattern NUMBERING = Pattern.compile("\\(?(?:[\\d.-]{1,12}|\\p{L})");
  private static final ImmutableSet<String> ABBREVIATIONS =
      ImmutableSet.of(
          "e.g", "i.e", "vs", "cf", "fig", "figs", "eq", "ref", "sect", "para", "approx", "incl",
          "mr", "mrs", "ms", "dr", "st", "u.s", "u.s.c", "viz", "dept", "vol", "ch", "pp");

  /** These end a sentence unless a number follows: "No. 3", "max. 5 bar". */
  private static final ImmutableSet<String> BEFORE_NUMBERS =
      ImmutableSet.of("no", "nos", "max", "min", "sec", "p", "rev", "ca");

  private Sentences() {}

  public static List<String> of(String paragraph) {
    List<String> sentences = new ArrayList<>();
    int start = 0;
    for (Stop stop : stops(paragraph)) {
      sentences.addAll(bounded(paragraph.substring(start, stop.end)));
      start = stop.end;
    }
    sentences.addAll(bounded(paragraph.substring(start)));
    return sentences;
  }

  /** Where each sentence but the last ends. */
  public static List<Stop> stops(String text) {
    List<Stop> stops = new ArrayList<>();
    int start = 0;
    Matcher end = END.matcher(text);
    while (end.find()) {
      if (endsSentence(text, start, end.start(), text.charAt(end.end() + 1))) {
        stops.add(new Stop(end.start(), end.end()));
        start = end.end();
      }
    }
    return stops;
  }

  /** The text in pieces of a size that can be embedded and quoted; none where it is blank. */
  public static List<String> bounded(String text) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    while (text.length() - start > MAX_CHARS) {
      int space = text.substring(start, start + MAX_CHARS / 2 + 1).lastIndexOf(' ');
      int cut = start + (space > 0 ? space : MAX_CHARS / 2);
      pieces.add(text.substring(start, cut));
      start = cut;
    }
    pieces.add(text.substring(start));
    return pieces.stream().filter(piece -> !piece.isBlank()).toList();
  }

  private static boolean endsSentence(String text, int start, int stop, char next) {
    int from = Math.max(start, stop - MAX_CHARS);
    int wordStart = from + text.substring(from, stop).lastIndexOf(' ') + 1;
    String word = text.substring(wordStart, stop).replace("(", "").toLowerCase(Locale.ROOT);
    if (ABBREVIATIONS.contains(word)
        || (Character.isDigit(next) && BEFORE_NUMBERS.contains(word))
        || (wordStart <= start + 1 && NUMBERING.matcher(word).matches())) {
      return false;
    }
    // A small letter follows "2 in. of water" and "etc.", but also starts a program's name.
    boolean mayBeShortened = word.length() <= 4 || word.contains(".");
    return !(mayBeShortened && (Character.isLowerCase(next) || next == '('));
  }
}
