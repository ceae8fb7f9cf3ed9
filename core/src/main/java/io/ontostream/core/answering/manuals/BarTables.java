package io.ontostream.core.answering.manuals;

import com.google.common.base.Splitter;
import io.ontostream.core.answering.manuals.AlignedTables.Found;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tables that are typed with bars: Markdown's, and boxes of "+---+" or of drawing characters. */
final class BarTables {
  private static final Pattern BAR = Pattern.compile("(?<!\\\\)[|│║]");
  private static final Pattern STROKE = Pattern.compile("[-=─═]");
  private static final Pattern RULE = Pattern.compile("[-=|:+\\s\\u2500-\\u257F]{3,}+");
  private static final Pattern BOLD = Pattern.compile("\\*\\*[^*]*+\\*\\*");

  private BarTables() {}

  static boolean isRule(String line) {
    return RULE.matcher(line).matches() && STROKE.matcher(line).find();
  }

  /** With a rule under the first row, the rows may leave out their outer bars. */
  static Optional<Found> at(List<String> lines, int start, int page, Allowance allowance) {
    String first = lines.get(start).strip();
    String second = start + 1 < lines.size() ? lines.get(start + 1).strip() : "";
    boolean headed = dividesRows(second);
    if (!hasBar(first)
        || isRule(first)
        || !(headed || (BAR.matcher(first).lookingAt() && cells(first).size() > 1))) {
      return Optional.empty();
    }
    List<List<String>> bands = new ArrayList<>(List.of(new ArrayList<>()));
    int end = start;
    for (; end < lines.size() && (hasBar(lines.get(end)) || dividesRows(lines.get(end))); end++) {
      if (dividesRows(lines.get(end))) {
        bands.add(new ArrayList<>());
      } else {
        bands.get(bands.size() - 1).add(lines.get(end).strip());
      }
    }
    bands.removeIf(List::isEmpty);
    var grid = new Grid(allowance);
    for (List<String> band : bands) {
      boolean header = grid.rows().isEmpty() && bands.size() > 1;
      // Where each row has a rule under it, the lines between two rules are one row.
      if (header || (bands.size() > 2 && isOneRow(band))) {
        add(grid, band, page, header);
      } else {
        band.forEach(row -> add(grid, List.of(row), page, false));
      }
    }
    return Optional.of(new Found(end, grid));
  }

  private static boolean isOneRow(List<String> band) {
    return band.stream()
        .skip(1)
        .map(BarTables::cells)
        .allMatch(
            cells ->
                cells.stream().noneMatch(Header::isFigure)
                    && cells.stream().anyMatch(cell -> cell.isEmpty() || CellLines.runsOn(cell)));
  }

  private static void add(Grid grid, List<String> band, int page, boolean header) {
    List<List<String>> cut = band.stream().map(BarTables::cells).toList();
    int row = grid.addRow(page, header, band.size() == 1 ? Block.fold(band.get(0)) : "");
    int width = cut.stream().mapToInt(List::size).max().orElse(0);
    grid.repeat((long) width * band.size());
    for (int column = 0; column < width; column++) {
      int at = column;
      String cell =
          CellLines.joined(
              cut.stream().filter(cells -> at < cells.size()).map(cells -> cells.get(at)).toList());
      grid.put(row, column, 1, 1, Markdown.plain(cell), BOLD.matcher(cell).matches());
    }
  }

  private static List<String> cells(String line) {
    List<String> cells = Splitter.on(BAR).trimResults().splitToList(line);
    int start = cells.get(0).isEmpty() ? 1 : 0;
    int end = cells.size() - (cells.get(cells.size() - 1).isEmpty() ? 1 : 0);
    return cells.subList(start, Math.max(start, end));
  }

  /** Not the line under a heading, which has no joints. */
  private static boolean dividesRows(String line) {
    return isRule(line) && !line.strip().matches("[-=]*+");
  }

  private static boolean hasBar(String line) {
    return BAR.matcher(line).find();
  }
}
