package io.ontostream.core.answering.manuals;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Sorts a page's words into the cells of a ruling. Cells with no line between them are one. */
final class RuledTable {
  private static final int MOST_CELLS = 5000;

  /** A box with more lines than this frames a page or a column of prose. */
  private static final int MOST_LINES_IN_A_CELL = 25;

  private record Box(int row, int column, int down, int across) {}

  private final Ruling ruling;
  private final Box[][] boxes;
  private final Map<Box, ListMultimap<Frame, Print>> words = new LinkedHashMap<>();

  private RuledTable(Ruling ruling) {
    this.ruling = ruling;
    boxes = new Box[ruling.ys().size() - 1][ruling.xs().size() - 1];
    for (int row = 0; row < boxes.length; row++) {
      for (int column = 0; column < boxes[row].length; column++) {
        if (boxes[row][column] == null) {
          open(row, column);
        }
      }
    }
  }

  /** The table, if the ruling is one. Its words are then taken from those of the page. */
  static Optional<Print> take(
      Ruling ruling, Map<Frame, List<Print>> page, Frame main, int number, Allowance allowance) {
    if (ruling.xs().size() * ruling.ys().size() > MOST_CELLS) {
      return Optional.empty();
    }
    var table = new RuledTable(ruling);
    Set<Print> taken = new HashSet<>();
    page.forEach(
        (frame, own) ->
            own.stream().filter(word -> table.place(word, frame, main)).forEach(taken::add));
    Map<Box, List<Strip>> cells = new LinkedHashMap<>();
    table.words.forEach(
        (box, own) ->
            cells.put(
                box,
                own.keySet().stream()
                    .flatMap(frame -> Strip.of(own.get(frame)).stream())
                    .toList()));
    cells.values().removeIf(List::isEmpty);
    long upright = page.getOrDefault(main, List.of()).stream().filter(taken::contains).count();
    if (2 * upright <= taken.size() || !table.holdsData(cells)) {
      return Optional.empty();
    }
    page.values().forEach(own -> own.removeIf(taken::contains));
    var grid = new Grid(allowance);
    for (int row = 0; row < table.boxes.length; row++) {
      grid.addRow(number, false, "");
    }
    for (Box box : table.words.keySet()) {
      List<Strip> lines = cells.getOrDefault(box, List.of());
      String text = CellLines.joined(lines.stream().map(Strip::text).toList());
      grid.put(
          box.row, box.column, box.down, box.across, text, lines.stream().allMatch(Strip::isBold));
    }
    String text = grid.rows().stream().flatMap(row -> row.texts().stream()).collect(joining(" "));
    Strip first = cells.values().iterator().next().get(0);
    return Optional.of(
        new Print(
            text,
            ruling.xs().get(0),
            ruling.xs().get(ruling.xs().size() - 1),
            ruling.ys().get(0),
            first.size(),
            false,
            first.prints().get(0).order(),
            grid));
  }

  private void open(int row, int column) {
    int across = 1;
    while (column + across < boxes[row].length
        && boxes[row][column + across] == null
        && !ruling.divides(false, row, column + across)) {
      across++;
    }
    int down = 1;
    while (row + down < boxes.length && !ruling.divides(true, row + down, column)) {
      down++;
    }
    var box = new Box(row, column, down, across);
    for (int r = row; r < row + down; r++) {
      Arrays.fill(boxes[r], column, column + across, box);
    }
    words.put(box, ArrayListMultimap.create());
  }

  /** A column's name is often set sideways, and so in another frame. */
  private boolean place(Print word, Frame frame, Frame main) {
    Point2D at = main.place(word.middle(), word.y() - word.size() / 3, frame);
    int row = index(ruling.ys(), at.getY());
    int column = index(ruling.xs(), at.getX());
    if (row < 0 || row >= boxes.length || column < 0 || column >= boxes[row].length) {
      return false;
    }
    return requireNonNull(words.get(boxes[row][column])).put(frame, word);
  }

  private static int index(List<Double> edges, double place) {
    int found = Collections.binarySearch(edges, place);
    return found >= 0 ? found : -found - 2;
  }

  /** Not a chart's grid, a page's frame, or a table whose rows have no lines between them. */
  private boolean holdsData(Map<Box, List<Strip>> cells) {
    ListMultimap<Integer, List<Strip>> rows = ArrayListMultimap.create();
    cells.forEach((box, lines) -> rows.put(box.row, lines));
    long paired = rows.keySet().stream().filter(row -> rows.get(row).size() > 1).count();
    long unruled = rows.keySet().stream().mapToLong(row -> rowsWithin(rows.get(row))).sum();
    return paired > 0
        && 5 * cells.size() > words.size()
        && 2 * unruled < boxes.length
        && cells.values().stream().allMatch(lines -> lines.size() <= MOST_LINES_IN_A_CELL);
  }

  /** How often all the cells of a row start afresh on the same line. */
  private static long rowsWithin(List<List<Strip>> row) {
    List<Strip> first = row.get(0);
    return row.size() < 2
        ? 0
        : first.stream()
            .skip(1)
            .filter(line -> row.stream().allMatch(cell -> startsAfresh(cell, line.y())))
            .count();
  }

  private static boolean startsAfresh(List<Strip> cell, double y) {
    for (int i = 1; i < cell.size(); i++) {
      if (Math.abs(cell.get(i).y() - y) < 1) {
        return !CellLines.runsOn(cell.get(i).text());
      }
    }
    return false;
  }
}
