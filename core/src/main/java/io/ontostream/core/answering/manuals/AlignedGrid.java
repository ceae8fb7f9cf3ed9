package io.ontostream.core.answering.manuals;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Works out the columns of an unruled table, and which of its lines make one row. */
final class AlignedGrid {
  /** In ems. Closer lines belong to cells of one row that are centred on each other. */
  private static final double LESS_THAN_A_LINE = 0.85;

  private static final double LOOSEST_WRAP = 1.4;
  private static final int MOST_COLUMNS = 100;

  /** A cell's lines so far, and how many columns it covers. */
  private record Cell(List<Print> lines, int across) {}

  private final List<Strip> lines;
  private final List<Range<Double>> columns;

  /** The least distance between whole lines, in ems. */
  private final double leading;

  private AlignedGrid(List<Strip> lines, List<Range<Double>> columns) {
    this.lines = lines;
    this.columns = columns;
    leading =
        IntStream.range(1, lines.size())
            .mapToDouble(this::drop)
            .filter(drop -> drop > LESS_THAN_A_LINE)
            .min()
            .orElse(1);
  }

  /** None where the gaps do not line up, as in justified prose. */
  static Optional<Grid> of(List<Strip> lines, int page, Allowance allowance) {
    Strip densest = lines.stream().max(comparingInt(line -> line.prints().size())).orElseThrow();
    RangeSet<Double> body = TreeRangeSet.create();
    int straddling = 0;
    for (int i = 1; i < lines.size(); i++) {
      for (Print print : lines.get(i).prints()) {
        if (AlignedTables.overlapped(print, densest) > 1) {
          straddling++;
        } else {
          body.add(reach(print));
        }
      }
    }
    if (5 * straddling > lines.size() || body.asRanges().size() > MOST_COLUMNS) {
      return Optional.empty();
    }
    var table = new AlignedGrid(lines, new ArrayList<>(body.asRanges()));
    // A column may have a name and nothing else.
    lines.get(0).prints().stream()
        .filter(print -> table.under(print, lines.get(0)).isEmpty())
        .forEach(print -> body.add(reach(print)));
    return body.asRanges().size() < 2
        ? Optional.empty()
        : Optional.of(new AlignedGrid(lines, List.copyOf(body.asRanges())).grid(page, allowance));
  }

  private Grid grid(int page, Allowance allowance) {
    // Most programs draw a table cell by cell, so lines whose drawing is interleaved are one row.
    boolean[] afresh = DrawingOrder.afresh(lines);
    boolean cellByCell =
        IntStream.range(1, afresh.length).filter(i -> afresh[i]).count()
            >= Math.max(1, lines.size() / 10);
    List<NavigableMap<Integer, Cell>> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      NavigableMap<Integer, Cell> line = cells(lines.get(i));
      if (i == 0 || !wraps(rows.get(rows.size() - 1), line, drop(i), cellByCell && !afresh[i])) {
        rows.add(new TreeMap<>());
      }
      line.forEach(
          (column, cell) ->
              rows.get(rows.size() - 1)
                  .computeIfAbsent(column, first -> new Cell(new ArrayList<>(), cell.across))
                  .lines
                  .addAll(cell.lines));
    }
    var grid = new Grid(allowance);
    for (NavigableMap<Integer, Cell> cells : rows) {
      int row = grid.addRow(page, false, "");
      grid.put(row, columns.size() - 1, 1, 1, "", false);
      cells.forEach(
          (column, cell) ->
              grid.put(
                  row,
                  column,
                  1,
                  cell.across,
                  CellLines.joined(cell.lines.stream().map(Print::text).toList()),
                  new Strip(cell.lines).isBold()));
    }
    return grid;
  }

  private NavigableMap<Integer, Cell> cells(Strip line) {
    NavigableMap<Integer, Cell> cells = new TreeMap<>();
    for (Print print : line.prints()) {
      List<Integer> under = under(print, line);
      int column = under.isEmpty() ? (cells.isEmpty() ? 0 : cells.lastKey()) : under.get(0);
      cells
          .computeIfAbsent(column, first -> new Cell(new ArrayList<>(), Math.max(1, under.size())))
          .lines
          .add(print);
    }
    return cells;
  }

  /** The columns that it overlaps; or, for a name set between columns, those that have no other. */
  private List<Integer> under(Print print, Strip line) {
    List<Integer> overlapped =
        IntStream.range(0, columns.size())
            .filter(column -> touches(print, column))
            .boxed()
            .toList();
    int next =
        (int) columns.stream().filter(column -> column.upperEndpoint() < print.left()).count();
    return !overlapped.isEmpty()
        ? overlapped
        : IntStream.of(next - 1, next)
            .filter(column -> column >= 0 && column < columns.size())
            .filter(column -> line.prints().stream().noneMatch(other -> touches(other, column)))
            .filter(
                column ->
                    column == next
                        || line.prints().stream().noneMatch(other -> liesBefore(other, column)))
            .boxed()
            .toList();
  }

  /** Whether it stands in the gap to the left of a column, and so is that column's name. */
  private boolean liesBefore(Print print, int column) {
    return print.right() < columns.get(column).lowerEndpoint()
        && (column == 0 || print.left() > columns.get(column - 1).upperEndpoint());
  }

  private boolean touches(Print print, int column) {
    return columns.get(column).isConnected(reach(print));
  }

  /** Whether a line holds the rest of the cells of the row above it. */
  private boolean wraps(
      NavigableMap<Integer, Cell> row,
      NavigableMap<Integer, Cell> line,
      double drop,
      boolean interleaved) {
    boolean runsOn = false;
    boolean allFit = true;
    boolean allBelow = true;
    for (var entry : line.entrySet()) {
      Cell above = row.get(entry.getKey());
      Print print = entry.getValue().lines.get(0);
      if (above == null || above.across != entry.getValue().across) {
        allBelow = false;
        continue;
      }
      Print first = above.lines.get(0);
      if ((Header.isFigure(print.text()) && Header.isFigure(first.text()))
          || first.bold() != print.bold()) {
        return false;
      }
      // A column in which every cell starts with a small letter says nothing by it.
      boolean small = CellLines.runsOn(print.text()) && !CellLines.runsOn(first.text());
      runsOn |= small;
      allFit &= small || isFull(above.lines.get(above.lines.size() - 1), entry.getKey());
    }
    if (drop > LOOSEST_WRAP && drop > 1.2 * leading) {
      return false;
    } else if (interleaved || drop < LESS_THAN_A_LINE || !allBelow) {
      return interleaved || drop < LESS_THAN_A_LINE;
    }
    boolean labelled = line.containsKey(0);
    boolean padded =
        IntStream.range(1, Math.min(lines.size(), 50)).anyMatch(i -> drop(i) > 1.2 * leading);
    return labelled
        ? (runsOn && allFit) || (line.size() == 1 && allFit)
        : runsOn
            || (line.size() == 1 && (allFit || padded))
            || (padded && drop < LOOSEST_WRAP && allFit);
  }

  /** Whether the line had no room for another word, and does not end a sentence. */
  private boolean isFull(Print line, int column) {
    Range<Double> reach = columns.get(column);
    return line.text().contains(" ")
        && !line.text().endsWith(".")
        && line.width() > 0.7 * (reach.upperEndpoint() - reach.lowerEndpoint());
  }

  private double drop(int index) {
    return (lines.get(index).y() - lines.get(index - 1).y()) / lines.get(index).size();
  }

  private static Range<Double> reach(Print print) {
    return Range.closed(print.left(), Math.max(print.left(), print.right()));
  }
}
