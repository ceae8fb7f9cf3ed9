package io.ontostream.core.text;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number or range with its unit and any conversion, "4 °C (40 °F)", or a phrase such as "twice a
 * year", at characters {@code start} up to {@code end} of a text.
 */
public record Amount(int start, int end, Dimension dimension) {
  private static final String RAISED = "[⁰¹²³⁴-⁹⁻]";
  private static final String DIGITS =
      "(?:(?:\\d++(?:\\.\\d++)? ?[×x] ?)?10"
          + RAISED
          + "++|\\d{1,3}(?:[ \\u202f]\\d00)(?![\\d.,])|\\d++(?:[.,:/]\\d++){0,4}+[½¼¾]?)";

  /** A footnote's mark may stand between a figure and its unit. */
  private static final String MARK = "(?:" + RAISED + "++|⁽[^⁾]{1,3}⁾|[*†‡]{1,2})?";

  private static final String WORD =
      Numerals.cardinals().collect(joining("|", "", "|half(?: an?)?|a few|several"));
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
          // The 15 W of the oil grade "15W-40" are no watts.
          "(?<![\\p{L}\\d_./-])(?!\\d+W-\\d)(?:(?<recurring>"
              + RECURRING
              + ")|(?<every>(?:once )?every )?(?<between>between )?"
              + NUMBER
              + "|an?(?= "
              + TIME
              + "\\b))",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern UNIT_AFTER =
      Pattern.compile(MARK + "[ -]?(?<unit>" + UNIT + ")(?:/[\\p{L}\\d²³]+| per \\p{L}+)?", FLAGS);
  private static final Pattern CONVERSION =
      Pattern.compile(" ?[(\\[][-−+]?\\.?\\d[^()]{0,24}[)\\]]");
  private static final Pattern TO = Pattern.compile("(?: to | or | ?[-–] ?)" + NUMBER, FLAGS);
  private static final Pattern AND = Pattern.compile("(?: and | to |[-–])" + NUMBER, FLAGS);
  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?:(?i:section|chapter|table|figure|paragraph|step|page|level|stage|class|type|grade|zone)s? |[A-Z]{2} |\\\\)$");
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
        figures.add(figure.group() + " " + text.substring(unit.start("unit"), unit.end()));
      }
    }
    return figures;
  }

  public String words(String text) {
    return text.substring(start, end);
  }

  /** Its numbers, each with its unit: two for a range, and as many again for a conversion. */
  public List<Magnitude> magnitudes(String text) {
    List<Magnitude> found = new ArrayList<>();
    String unit = "";
    List<MatchResult> figures =
        FIGURE
            .matcher(text)
            .region(start, end)
            .useTransparentBounds(true)
            .results()
            // The 3 of "m3/h" is the unit's.
            .filter(
                figure ->
                    !text.substring(0, figure.start())
                            .matches("(?s).*(?:[ /\\d](?:n?m|cm|ft)|[hH])")
                        || !figure.group().matches("[23]"))
            .toList();
    // From the right, since the first number of a range has the unit of the second.
    for (MatchResult figure : Lists.reverse(figures)) {
      Matcher own = after(UNIT_AFTER, text, figure.end());
      unit = own.lookingAt() ? own.group("unit").toLowerCase(Locale.ROOT) : unit;
      String digits =
          figure.group().replace('−', '-').replaceAll(",(?=\\d{3}\\b)", "").replace(',', '.');
      Double value = Doubles.tryParse(digits);
      if (value != null) {
        found.add(0, new Magnitude(value, unit));
      }
    }
    return found;
  }

  /** Whether it names something and measures nothing: "Section 5.2", "1." or "NLGI 2". */
  public boolean isLabel(String text) {
    return dimension == Dimension.NUMBER
        && ((start == 0 && text.startsWith(".", end))
            || REFERENCE.matcher(text).region(Math.max(0, start - 12), start).find()
            || text.substring(start, end).matches("(?i)one|\\d+\\.\\d+\\..*"));
  }

  private Amount withUnit(String text) {
    Matcher unit = after(UNIT_AFTER, text, end);
    if (!unit.lookingAt()) {
      return this;
    }
    Matcher conversion = after(CONVERSION, text, unit.end());
    String written = unit.group("unit");
    return new Amount(
        start,
        conversion.lookingAt() ? conversion.end() : unit.end(),
        // Case alone tells the ampere from a word, and the newton metre from the nanometre.
        switch (written) {
          case "A" -> Dimension.CURRENT;
          case "Nm", "NM" -> Dimension.TORQUE;
          default ->
              Dimension.BY_UNIT.getOrDefault(written.toLowerCase(Locale.ROOT), Dimension.NUMBER);
        });
  }

  private static Matcher after(Pattern pattern, String text, int index) {
    return pattern.matcher(text).region(index, text.length());
  }
}
