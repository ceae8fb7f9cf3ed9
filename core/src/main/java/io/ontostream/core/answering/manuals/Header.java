package io.ontostream.core.answering.manuals;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.manuals.Grid.Row;
import io.ontostream.core.answering.manuals.Grid.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The rows at the top of a table that name its columns. There may be none. */
record Header(List<Row> rows) {
  private static final int MOST_ROWS = 4;
  private static final Pattern FIGURE = Pattern.compile("[-+−±<>≤≥~ ]{0,3}\\.?\\d");
  private static final Pattern CODE = Pattern.compile("\\p{L}{0,8}[-. ]?\\d[\\w.-]*");
  private static final Pattern DIGITS = Pattern.compile("\\d[\\d.,]*");

  /** All that tells "Symptom, Remedy" from "Colour, Red" where both are plain text. */
  private static final Pattern COLUMN_WORD =
      Pattern.compile(
          "(?i)(?:\\w+ )?(?:value|data|description|meaning|function|cause|remedy|solution|action"
              + "|setting|specification|text|message|interval|limit)s?|\\D+[(\\[]\\D{1,8}[)\\]]");

  static Header of(List<Row> table) {
    if (table.size() < 2 || !names(table.get(0), table.get(1))) {
      return new Header(List.of());
    }
    int count = 1;
    while (count < Math.min(MOST_ROWS, table.size() - 1)
        && goesOn(table.get(count - 1), table.get(count))) {
      count++;
    }
    return new Header(table.subList(0, count));
  }

  /** Whether a row names columns, judged against the row below it. */
  static boolean names(Row row, Row below) {
    if (row.header()) {
      return true;
    }
    List<String> texts = row.texts();
    boolean likeBelow =
        IntStream.range(0, row.slots().size())
            .filter(column -> !row.at(column).equals(below.at(column)))
            .anyMatch(column -> sameShape(row.at(column).text(), below.at(column).text()));
    if (row.isBold() && !(below.isBold() && likeBelow)) {
      return true;
    }
    // "Model, 50 Hz, 60 Hz" names columns, where "Flow, 5 l/s, at rest" does not.
    long figures = texts.stream().filter(Header::isFigure).count();
    if (likeBelow || (figures > 0 && (figures < 2 || figures < texts.size() - 1))) {
      return false;
    }
    // A list of names and values often sets each name in bold, or ends it with a colon.
    return !(row.at(0).bold() && below.at(0).bold())
        && !texts.get(0).endsWith(":")
        && (row.slots().stream().filter(slot -> !slot.isBlank()).count() > 2
            || below.filled().size() > 2
            || COLUMN_WORD.matcher(texts.get(texts.size() - 1)).matches()
            || (CODE.matcher(below.at(0).text()).matches() && !hasDigit(texts.get(0))));
  }

  /** "Alarm" over "Low" and "High", or a row of units. */
  private static boolean goesOn(Row above, Row row) {
    int first =
        IntStream.range(0, above.slots().size())
            .filter(column -> !above.at(column).isBlank())
            .findFirst()
            .orElse(0);
    boolean unlabelled =
        row.at(0).isBlank()
            ? row.at(first).isBlank() || first > 0
            : row.at(first).equals(above.at(first));
    boolean divides = false;
    boolean onlyDivides = true;
    boolean figures = false;
    for (int column = 0; column < row.slots().size(); column++) {
      Slot slot = row.at(column);
      if (!slot.isBlank() && !slot.equals(above.at(column))) {
        boolean underSpan = above.spans(column) && !row.spans(column);
        divides |= underSpan;
        onlyDivides &= underSpan || above.at(column).isBlank();
        figures |= !underSpan && isFigure(slot.text());
      }
    }
    // Names that are aligned at their feet leave the corner of the upper row empty.
    boolean footed = above.at(0).isBlank() && row.isBold();
    return row.header() || (!figures && (unlabelled || footed || (divides && onlyDivides)));
  }

  /** The name of each of the columns, from the top down. */
  List<String> names(int width) {
    List<String> names = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      int at = column;
      names.add(
          IntStream.range(0, rows.size())
              .mapToObj(level -> over(level, at))
              .filter(text -> !text.isEmpty())
              .distinct()
              .collect(joining(" ")));
    }
    return names;
  }

  /** Where cells cannot be merged, a group's name stands over only the first of its columns. */
  private String over(int level, int column) {
    Row row = rows.get(level);
    int start = column;
    if (level + 1 < rows.size()) {
      Row below = rows.get(level + 1);
      while (row.at(start).isBlank()
          && column - start < 2 * MOST_ROWS
          && !below.at(start).isBlank()
          && !below.at(start - 1).isBlank()) {
        start--;
      }
    }
    return row.at(start).text();
  }

  boolean repeatedBy(Row row) {
    List<String> texts = row.texts();
    return rows.stream()
        .anyMatch(own -> own.at(0).text().equals(row.at(0).text()) && own.texts().equals(texts));
  }

  static boolean isFigure(String text) {
    return FIGURE.matcher(text).lookingAt();
  }

  static boolean hasDigit(String text) {
    return DIGITS.matcher(text).find();
  }

  private static boolean sameShape(String text, String other) {
    return hasDigit(text)
        && DIGITS.matcher(text).replaceAll("#").equals(DIGITS.matcher(other).replaceAll("#"));
  }
}
