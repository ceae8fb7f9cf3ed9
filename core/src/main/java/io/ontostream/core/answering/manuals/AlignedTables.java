package io.ontostream.core.answering.manuals;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds tables that have no lines, only words that stand under each other. */
final class AlignedTables {
  /** In ems, from baseline to baseline: the most within a table, and what sets a line off. */
  private static final double FURTHEST_ROW = 3.7;

  private static final double SET_OFF = 1.9;
  private static final int MOST_COLUMNS = 60;
  private static final int MOST_LINES_ABOVE = 3;

  /** It ends before the strip with that index. */
  record Found(int end, Grid grid) {}

  private AlignedTables() {}

  /**
   * Each table, by the index of its first strip.
   *
   * @param carriedOver whether a table may run on to here, so that one row will do
   */
  static NavigableMap<Integer, Found> in(
      List<Strip> strips, int page, boolean carriedOver, Allowance allowance) {
    NavigableMap<Integer, Found> tables = new TreeMap<>();
    boolean[] afresh = DrawingOrder.afresh(strips);
    for (int start = 0, free = 0; start < strips.size(); ) {
      int end = isRow(strips.get(start)) ? end(strips, start) : start + 1;
      List<Strip> lines = strips.subList(start, end);
      long rows = lines.stream().filter(AlignedTables::isRow).count();
      if (rows > (carriedOver && (start == 0 || (start == 1 && !afresh[1])) ? 0 : 1)) {
        // A row's tallest cell may start above the others.
        int top = start;
        while (top > free && !afresh[top] && start - top < MOST_LINES_ABOVE) {
          top--;
        }
        int first =
            afresh[top] && strips.subList(top, start).stream().noneMatch(Strip::holdsTable)
                ? top
                : start;
        free = end;
        AlignedGrid.of(strips.subList(first, end), page, allowance)
            .ifPresent(grid -> tables.put(first, new Found(end, grid)));
      }
      start = end;
    }
    return tables;
  }

  /** Not text behind its label, a heading behind its number, or an entry of the contents. */
  private static boolean isRow(Strip strip) {
    int cells = strip.prints().size();
    return cells > 1
        && cells <= MOST_COLUMNS
        && !strip.holdsTable()
        && !strip.prints().get(0).text().endsWith(":")
        && !(cells == 2 && Line.sectionDepth(strip.text()) > (strip.isBold() ? 0 : 2))
        && !Paragraphs.isContentsEntry(strip.text());
  }

  private static int end(List<Strip> strips, int start) {
    Strip row = strips.get(start);
    Strip densest = row;
    int end = start + 1;
    double pitch = 0;
    for (int i = end; i < strips.size(); i++) {
      Strip line = strips.get(i);
      double drop = (line.y() - strips.get(i - 1).y()) / Math.max(row.size(), line.size());
      boolean setOff = drop > SET_OFF && end > start + 1 && drop > 1.25 * pitch;
      if (drop > FURTHEST_ROW
          || line.holdsTable()
          || line.size() > (isRow(line) ? 1.5 : 1.15) * row.size()) {
        break;
      } else if (isRow(line)) {
        if ((line.isBold() && !row.isBold()) || (setOff && opensAnother(strips, i, densest))) {
          break;
        }
        row = line;
        densest = line.prints().size() >= densest.prints().size() ? line : densest;
        pitch = Math.max(drop, pitch);
        end = i + 1;
      } else if (setOff
          || line.prints().size() > 1
          || overlapped(line.prints().get(0), densest) > 1) {
        break;
      } else if (end == i && drop < SET_OFF && endsCell(line.prints().get(0), row)) {
        end = i + 1;
      }
    }
    return end;
  }

  /** A line alone in the first column is more likely what follows the table. */
  private static boolean endsCell(Print line, Strip row) {
    return CellLines.runsOn(line.text()) || line.left() > row.left() + 3 * line.size();
  }

  /** Its columns are others, or it is short words above figures, as a header is. */
  private static boolean opensAnother(List<Strip> strips, int index, Strip densest) {
    Strip line = strips.get(index);
    Strip below = strips.get(Math.min(index + 1, strips.size() - 1));
    return line.prints().stream().anyMatch(print -> overlapped(print, densest) != 1)
        || (!Header.hasDigit(line.text())
            && Header.hasDigit(densest.text())
            && Header.hasDigit(below.text())
            && isRow(below));
  }

  static long overlapped(Print print, Strip strip) {
    return strip.prints().stream().filter(print::overlaps).count();
  }
}
