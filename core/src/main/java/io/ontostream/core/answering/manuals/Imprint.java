package io.ontostream.core.answering.manuals;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import io.ontostream.events.FrontMatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what a manual says of itself, in its first lines and its running header and footer. */
final class Imprint {
  private static final int OPENING_CHARS = 600;
  private static final int OPENING_BLOCKS = 12;

  private static final List<String> ORDINALS =
      List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth");
  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

  private static final Pattern REVISION =
      Pattern.compile(
          "(?i)\\b(?<!(?:firmware|software|hardware) )(?:revision|rev|edition|issue|version)"
              + "(?: no| number)?[.:*| ]{1,8}v?(?!\\d{4})"
              + "(?<mark>\\d{1,3}(?:\\.\\d{1,3}){0,2}[a-z]?|(?-i:[A-Z]\\d{0,2}))\\b"
              + "|\\b(?:(?<count>\\d{1,2})(?:st|nd|rd|th)|(?<ordinal>"
              + String.join("|", ORDINALS)
              + ")) (?:edition|revision|issue)\\b");

  /** What follows these words, up to the end of the clause, is about another revision. */
  private static final Pattern ANOTHER =
      Pattern.compile(
          "(?i)\\b(?:super[sc]ed|replac|cancel)(?:es|ed by|ing|s)\\b.*?(?:\\. (?=\\p{L}{2})|[;)]|$)");

  private static final String YEAR = "(?<year>(?:19|20)\\d\\d)\\b";
  private static final Pattern DATE_IN_WORDS =
      Pattern.compile(
          "(?i)\\b(?:(?<day>[0-3]?\\d)(?:st|nd|rd|th)? )?(?<month>"
              + String.join("|", MONTHS)
              + ")[a-z]{0,6}\\.?(?: (?<after>[0-3]?\\d)(?:st|nd|rd|th)?)?,? "
              + YEAR);
  private static final Pattern ISO_DATE =
      Pattern.compile("(?<![\\w-])(?:19|20)\\d\\d-(?:0[1-9]|1[0-2])(?:-[0-3]\\d)?\\b");

  /** Of "03/04/2024" only the year is certain. */
  private static final Pattern YEAR_ALONE =
      Pattern.compile(
          "(?i)(?:\\b\\d\\d?[./]|©|\\b(?:copyright|edition|issued?|revis(?:ion|ed)|rev\\.?|published"
              + "|dated?)(?: \\w{1,3})?[:,( ]{1,3}) ?"
              + YEAR
              + "|\\b(?<before>(?:19|20)\\d\\d) edition");

  private Imprint() {}

  /** The first heading, where it stands at the top. */
  static String title(List<Block> blocks) {
    return blocks.stream()
        .filter(block -> !Block.words(block).isEmpty())
        .limit(5)
        .filter(Block.Heading.class::isInstance)
        .map(Block::words)
        .findFirst()
        .orElse("");
  }

  static FrontMatter of(List<Block> blocks) {
    String first =
        blocks.stream()
            .map(block -> block instanceof Block.Row row ? row.text() : Block.words(block))
            .filter(words -> !words.isEmpty())
            .limit(OPENING_BLOCKS)
            .collect(joining("\n"));
    String margins =
        blocks.stream()
            .flatMap(block -> block instanceof Block.Margin it ? Stream.of(it.text()) : Stream.of())
            .filter(text -> !text.isEmpty())
            .distinct()
            .limit(3)
            .collect(joining("\n"));
    String opening = (cut(first) + "\n" + cut(margins)).strip().replace(Block.PAGE_BREAK, ' ');
    String own =
        opening.lines().map(line -> ANOTHER.matcher(line).replaceAll("")).collect(joining("\n"));
    return new FrontMatter(opening, revision(own), date(own));
  }

  private static String cut(String text) {
    return Ascii.truncate(text, OPENING_CHARS, "…");
  }

  private static String revision(String text) {
    return find(REVISION, text)
        .map(
            found ->
                found.group("ordinal") != null
                    ? String.valueOf(place(found.group("ordinal"), ORDINALS))
                    : either(found, "mark", "count"))
        .orElse("");
  }

  private static String date(String text) {
    return find(ISO_DATE, text)
        .map(Matcher::group)
        .or(() -> find(DATE_IN_WORDS, text).map(Imprint::inFigures))
        .or(() -> find(YEAR_ALONE, text).map(found -> either(found, "year", "before")))
        .orElse("");
  }

  private static String inFigures(Matcher date) {
    String day = either(date, "day", "after");
    return String.format(
            Locale.ROOT, "%s-%02d", date.group("year"), place(date.group("month"), MONTHS))
        + (day.isEmpty() ? "" : day.length() == 1 ? "-0" + day : "-" + day);
  }

  private static int place(String word, List<String> words) {
    return words.indexOf(word.toLowerCase(Locale.ROOT)) + 1;
  }

  private static String either(Matcher found, String group, String other) {
    return Optional.ofNullable(found.group(group))
        .or(() -> Optional.ofNullable(found.group(other)))
        .orElse("");
  }

  private static Optional<Matcher> find(Pattern pattern, String text) {
    return Optional.of(pattern.matcher(text)).filter(Matcher::find);
  }
}
