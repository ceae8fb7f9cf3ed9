package io.ontostream.core.text;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number or range with its unit and any conversion, "4 °C (40 °F)", or a phrase such as "twice a
 * year", at characters {@code start} up to {@code end} of a text.
 */
public record Amount(int start, int end, Dimension dimension) {
  private static final String DIGITS = "\\d++(?:[.,:/]\\d++){0,4}+[½¼¾]?";
  private static final String WORD =
      "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty"
          + "|fifty|sixty|ninety|zero|half(?: an?)?|a few|several|a couple of";
  private static final String NUMBER =
      "(?:[-+−±$€£]?\\.?" + DIGITS + "|(?:" + WORD + ")\\b(?: \\(\\d+\\))?)";
  private static final String TIME = "(?:second|minute|hour|shift|day|week|month|quarter|year)";
  private static final String RECURRING =
      "(?:(?:once|twice|\\w++ times) (?:an?|per|each|every) |(?:every|each) (?:other )?)"
          + TIME
          + "\\b|(?:semi-?|bi-?)?(?:hourly|daily|weekly|monthly|quarterly|annually|yearly)\\b";
  private static final String UNIT =
      Dimension.BY_UNIT.keySet().stream()
              .sorted(comparingInt(String::length).reversed())
              .map(Pattern::quote)
              .collect(joining("|", "(?:(?-i:A)|", ")"))
          + "(?![\\p{L}\\d])";
  private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;

  private static final Pattern START =
      Pattern.compile(
          "(?<![\\p{L}\\d_./-])(?:(?<recurring>"
              + RECURRING
              + ")|(?<every>(?:once )?every )?(?<between>between )?"
              + NUMBER
              + "|an?(?= "
              + TIME
              + "\\b))",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern UNIT_AFTER =
      Pattern.compile("[ -]?(?<unit>" + UNIT + ")(?:/[\\p{L}\\d²³]+| per \\p{L}+)?", FLAGS);
  private static final Pattern CONVERSION =
      Pattern.compile(" ?[(\\[][-−+]?\\.?\\d[^()]{0,24}[)\\]]");
  private static final Pattern TO = Pattern.compile("(?: to | or | ?[-–] ?)" + NUMBER, FLAGS);
  private static final Pattern AND = Pattern.compile("(?: and | to |[-–])" + NUMBER, FLAGS);
  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?:(?i:section|chapter|table|figure|paragraph|step|page)s? |[A-Z]{2} |\\\\)$");
  private static final Pattern FIGURE = Pattern.compile("(?:(?<![\\p{L}\\d.])[-−])?" + DIGITS);

  public static List<Amount> in(String text) {
    List<Amount> amounts = new ArrayList<>();
    Matcher start = START.matcher(text);
    for (int at = 0; start.find(at); ) {
      Amount amount = new Amount(start.start(), start.end(), Dimension.INTERVAL);
      if (start.group("recurring") == null) {
        amount = new Amount(start.start(), start.end(), Dimension.NUMBER).withUnit(text);
        Matcher range = after(start.group("between") == null ? TO : AND, text, amount.end);
        if (range.lookingAt()) {
          amount = new Amount(amount.start, range.end(), amount.dimension).withUnit(text);
        }
        if (start.group("every") != null) {
          amount = new Amount(amount.start, amount.end, Dimension.INTERVAL);
        } else if (start.group().matches("[$€£].*")) {
          amount = new Amount(amount.start, amount.end, Dimension.MONEY);
        }
      }
      amounts.add(amount);
      at = amount.end;
    }
    return amounts;
  }

  /** Each number that a text writes in digits, and again with its unit where it has one. */
  public static List<String> figures(String text) {
    List<String> figures = new ArrayList<>();
    for (Matcher figure = FIGURE.matcher(text); figure.find(); ) {
      figures.add(figure.group());
      Matcher unit = after(UNIT_AFTER, text, figure.end());
      if (unit.lookingAt()) {
        figures.add(figure.group() + " " + unit.group().replaceFirst("^[ -]", ""));
      }
    }
    return figures;
  }

  /** Whether it holds anything that the question does not say itself. */
  public boolean isNewTo(Stems question, String text) {
    List<String> stems = Stems.of(text.substring(start, end)).stems();
    return !stems.isEmpty() && !question.has(stems.get(0));
  }

  /** How well it answers a question for a dimension. "Section 5.2" and "1." count nothing. */
  public double fit(Dimension asked, String text) {
    boolean label =
        dimension == Dimension.NUMBER
            && (start == 0
                || REFERENCE.matcher(text).region(Math.max(0, start - 12), start).find()
                || text.substring(start, end).matches("(?i)one|\\d+\\.\\d+\\..*"));
    return asked.fit(dimension) * (label ? 0.3 : 1);
  }

  private Amount withUnit(String text) {
    Matcher unit = after(UNIT_AFTER, text, end);
    if (!unit.lookingAt()) {
      return this;
    }
    Matcher conversion = after(CONVERSION, text, unit.end());
    return new Amount(
        start,
        conversion.lookingAt() ? conversion.end() : unit.end(),
        // Only the ampere is not listed, since "a" in lower case is a word.
        Dimension.BY_UNIT.getOrDefault(
            unit.group("unit").toLowerCase(Locale.ROOT), Dimension.CURRENT));
  }

  private static Matcher after(Pattern pattern, String text, int index) {
    return pattern.matcher(text).region(index, text.length());
  }
}
