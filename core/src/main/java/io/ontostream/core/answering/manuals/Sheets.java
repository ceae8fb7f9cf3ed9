package io.ontostream.core.answering.manuals;

import io.ontostream.core.answering.manuals.Grid.Row;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the title, the notes and the tables on a sheet, where nothing marks them. */
final class Sheets {
  /** Enough rows to show how wide a table is, and few enough to stay within it. */
  private static final int SAMPLE = 12;

  private Sheets() {}

  /** The name is the sheet's own, or empty. */
  static List<Block> read(Grid sheet, String name) {
    List<Block> blocks = new ArrayList<>();
    for (List<Row> part : parts(sheet.rows())) {
      int start = tableStart(part);
      boolean top = blocks.isEmpty();
      boolean titled = start > 0 && isTitle(part.get(0));
      String title = titled ? part.get(0).texts().get(0) : "";
      blocks.add(new Block.Heading(top ? 1 : 3, title));
      if (top && !name.equalsIgnoreCase(title)) {
        blocks.add(new Block.Heading(2, name));
      }
      for (Row note : part.subList(titled ? 1 : 0, start)) {
        blocks.add(new Block.Text(PassageKind.SENTENCE, 0, 0, String.join(" ", note.texts())));
      }
      // What introduces the sheet is no part of each row.
      blocks.add(new Block.Heading(4, ""));
      blocks.addAll(Tables.read(sheet, headed(part.subList(start, part.size())), ""));
    }
    return blocks;
  }

  /** On a sheet, words above figures are a header even where there are only two columns. */
  private static List<Row> headed(List<Row> table) {
    List<Row> rows = new ArrayList<>(table);
    if (rows.size() > 1
        && !hasDigit(rows.get(0))
        && hasDigit(rows.get(1))
        && !rows.get(0).texts().get(0).endsWith(":")) {
      rows.set(0, new Row(0, true, "", rows.get(0).slots()));
    }
    return rows;
  }

  private static boolean isTitle(Row row) {
    return row.filled().size() == 1 && !row.texts().get(0).endsWith(".");
  }

  /** The rows that hold anything, cut where a blank row comes before another header. */
  private static List<List<Row>> parts(List<Row> sheet) {
    List<List<Row>> stretches = new ArrayList<>();
    boolean gap = true;
    for (Row row : sheet) {
      boolean blank = row.filled().isEmpty();
      if (!blank) {
        if (gap) {
          stretches.add(new ArrayList<>());
        }
        stretches.get(stretches.size() - 1).add(row);
      }
      gap = blank;
    }
    List<List<Row>> parts = new ArrayList<>();
    List<Row> open = new ArrayList<>();
    for (List<Row> stretch : stretches) {
      if (!open.isEmpty() && opensAnother(open, stretch)) {
        // A title may have a blank row below it as well as above.
        int titles = isTitle(open.get(open.size() - 1)) ? 1 : 0;
        parts.add(open.subList(0, open.size() - titles));
        open = new ArrayList<>(open.subList(open.size() - titles, open.size()));
      }
      open.addAll(stretch);
    }
    parts.add(open);
    return parts.stream().filter(part -> !part.isEmpty()).toList();
  }

  private static boolean opensAnother(List<Row> open, List<Row> stretch) {
    int start = tableStart(stretch);
    int openStart = tableStart(open);
    if (start + 1 >= stretch.size() || openStart + 1 >= open.size()) {
      return false;
    }
    Row first = stretch.get(start);
    Row below = stretch.get(start + 1);
    Row openHeader = open.get(openStart);
    if (openHeader.filled().size() <= 2 && first.filled().size() > 2 && open.size() <= SAMPLE) {
      return false;
    }
    // In a list of words alone, only bold type or a column's name tells a header from a row.
    boolean unlikeRows =
        (first.isBold() && !below.isBold())
            || first.texts().stream().anyMatch(openHeader.texts()::contains)
            || (!hasDigit(first)
                && hasDigit(below)
                && hasDigit(open.get(open.size() - 1))
                && first.filled().size() >= below.filled().size());
    return unlikeRows && Header.names(first, below);
  }

  private static boolean hasDigit(Row row) {
    return row.texts().stream().anyMatch(Header::hasDigit);
  }

  /** Above a table stand rows with few cells: its title, and pairs such as "Revision:", "C". */
  private static int tableStart(List<Row> rows) {
    List<Row> sample = rows.subList(0, Math.min(rows.size(), 2 * SAMPLE));
    int width = sample.stream().mapToInt(row -> row.filled().size()).max().orElse(0);
    return IntStream.range(0, sample.size())
        .filter(i -> opensTable(sample, i, width))
        .findFirst()
        .orElse(width < 2 ? rows.size() : 0);
  }

  private static boolean opensTable(List<Row> rows, int index, int width) {
    Row row = rows.get(index);
    int filled = row.filled().size();
    boolean overGroups =
        index + 2 < rows.size()
            && rows.get(index + 1).filled().size() > 2
            && (filled > 1 || row.at(0).isBlank())
            && !hasDigit(row)
            && Header.of(rows.subList(index, index + 3)).rows().size() > 1;
    return overGroups
        || (filled >= Math.max(Math.min(3, width), 2)
            && 2 * filled > width
            && !row.texts().get(0).endsWith(":"));
  }
}
