package io.ontostream.core.answering.manuals;

import java.util.ArrayList;
import java.util.List;

/** A table as it is laid out, in any format. A merged cell stands in every place that it covers. */
final class Grid {
  /** The place where it starts tells a merged cell from two cells that say the same. */
  record Slot(String text, boolean bold, int row, int column) {
    static final Slot BLANK = new Slot("", false, -1, -1);

    boolean isBlank() {
      return text.isEmpty();
    }
  }

  /**
   * @param header whether the format marks it as a header
   * @param source the row as it is typed in a text file, for quoting, or empty
   */
  record Row(int page, boolean header, String source, List<Slot> slots) {
    Slot at(int column) {
      return column >= 0 && column < slots.size() ? slots.get(column) : Slot.BLANK;
    }

    /** Each cell that holds anything, once. */
    List<Slot> filled() {
      return slots.stream().filter(slot -> !slot.isBlank()).distinct().toList();
    }

    List<String> texts() {
      return filled().stream().map(Slot::text).toList();
    }

    boolean isBold() {
      return slots.stream().allMatch(slot -> slot.isBlank() || slot.bold());
    }

    boolean spans(int column) {
      return !at(column).isBlank()
          && (at(column).equals(at(column - 1)) || at(column).equals(at(column + 1)));
    }
  }

  private final Allowance allowance;
  private final List<Row> rows = new ArrayList<>();
  private int width;

  Grid(Allowance allowance) {
    this.allowance = allowance;
  }

  List<Row> rows() {
    return rows;
  }

  int width() {
    return width;
  }

  /** Returns the new row's index. */
  int addRow(int page, boolean header, String source) {
    allowance.spend(Math.max(1, width), 0);
    rows.add(new Row(page, header, source, new ArrayList<>()));
    return rows.size() - 1;
  }

  /** Adds a row in which nothing is merged. */
  void addRow(int page, boolean header, String source, List<String> cells, boolean bold) {
    int row = addRow(page, header, source);
    for (int column = 0; column < cells.size(); column++) {
      put(row, column, 1, 1, cells.get(column), bold);
    }
  }

  /** A cell that reaches below the last row ends there. */
  void put(int row, int column, int down, int across, String text, boolean bold) {
    var slot = new Slot(text, bold, row, column);
    for (int r = row; r < Math.min(rows.size(), (long) row + down); r++) {
      for (int c = column; c < column + across; c++) {
        set(r, c, slot);
      }
    }
  }

  void set(int row, int column, Slot slot) {
    allowance.spend(
        (long) Math.max(0, column + 1 - width) * rows.size(), slot.text().length() + 1L);
    width = Math.max(width, column + 1);
    List<Slot> slots = rows.get(row).slots();
    while (slots.size() <= column) {
      slots.add(Slot.BLANK);
    }
    slots.set(column, slot);
  }

  /** Adds the rows of a table that goes on from this one. */
  void append(Grid more) {
    rows.addAll(more.rows);
  }

  /** The first column, from one on, that no cell from above reaches into. */
  int free(int row, int from) {
    int column = from;
    while (rows.get(row).at(column).row() >= 0) {
      column++;
    }
    return column;
  }

  /** Charges for text that is repeated in rows that do not print it. */
  void repeat(long characters) {
    allowance.spend(0, characters);
  }
}
