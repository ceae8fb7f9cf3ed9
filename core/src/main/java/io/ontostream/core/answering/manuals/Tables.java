package io.ontostream.core.answering.manuals;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.manuals.Grid.Row;
import io.ontostream.core.answering.manuals.Grid.Slot;
import io.ontostream.events.Cell;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a grid as people do: a title, a header, groups of rows, and notes at the foot. */
final class Tables {
  /** A row that heads a group of rows is below any other heading. */
  private static final int GROUP_LEVEL = 20;

  private static final int LONGEST_GROUP_NAME = 80;

  /** Not "Table 3 lists the limits." */
  private static final Pattern CAPTION =
      Pattern.compile("[*_]*(?i:table) [A-Z]?[-.]?\\d[\\w.-]*+(?! \\p{Ll})");

  private final Grid grid;
  private final Header header;
  private final List<String> names;

  /** The columns that hold anything. */
  private final int[] columns;

  private final List<Block> blocks = new ArrayList<>();
  private List<Slot> above = List.of();
  private boolean grouped;

  /** Where the first row has no label, labels stand in the middle or at the foot of their rows. */
  private final boolean labelsLead;

  private Tables(Grid grid, List<Row> rows) {
    this.grid = grid;
    header = Header.of(rows);
    names = header.names(grid.width());
    columns =
        IntStream.range(0, grid.width())
            .filter(column -> rows.stream().anyMatch(row -> !row.at(column).isBlank()))
            .toArray();
    labelsLead = rows.isEmpty() || !rows.get(header.rows().size()).at(columns[0]).isBlank();
  }

  static boolean isCaption(String text) {
    return CAPTION.matcher(text).lookingAt();
  }

  static List<Block> read(Grid grid, String caption) {
    return read(grid, grid.rows(), caption);
  }

  /** Reads some of a grid's rows. */
  static List<Block> read(Grid grid, List<Row> all, String caption) {
    List<Row> rows = all.stream().filter(row -> !row.filled().isEmpty()).toList();
    int titles = 0;
    while (titles < rows.size() && isTitle(rows, titles)) {
      titles++;
    }
    var table = new Tables(grid, rows.subList(titles, rows.size()));
    // A title stays something that can be quoted, since it may be a warning.
    rows.subList(0, titles).forEach(table::addText);
    boolean titled = caption.isEmpty() && titles > 0;
    table.blocks.add(new Block.Table(titled ? rows.get(0).texts().get(0) : caption));
    for (int i = titles + table.header.rows().size(); i < rows.size(); i++) {
      table.add(rows.get(i), i + 1 == rows.size());
    }
    if (table.grouped) {
      table.blocks.add(new Block.Heading(GROUP_LEVEL, ""));
    }
    return table.blocks;
  }

  /** One cell alone, unless it stands over only the later columns, and so names a group of them. */
  private static boolean isTitle(List<Row> rows, int index) {
    Row row = rows.get(index);
    return row.filled().size() == 1
        && (index + 1 == rows.size()
            || !row.at(0).isBlank()
            || rows.get(index + 1).at(0).isBlank());
  }

  private void add(Row row, boolean last) {
    List<Slot> filled = row.filled();
    Slot first = filled.get(0);
    if (header.repeatedBy(row)) {
      return;
    } else if (filled.size() > 1 || row.at(columns[0]).isBlank()) {
      addCells(row);
      return;
    }
    String text = first.text();
    boolean note =
        Footnotes.opensNote(text) || text.endsWith(".") || text.length() > LONGEST_GROUP_NAME;
    boolean setApart = row.spans(columns[0]) || first.bold();
    if (note || (setApart && last)) {
      addText(row);
    } else if (setApart) {
      blocks.add(new Block.Heading(GROUP_LEVEL, text));
      grouped = true;
      above = List.of();
    } else {
      addCells(row);
    }
  }

  private void addText(Row row) {
    blocks.add(new Block.Text(PassageKind.SENTENCE, 0, row.page(), row.texts().get(0)));
  }

  /** Blank cells at the start of a row mean "as above", as merged ones do. */
  private void addCells(Row row) {
    List<Slot> slots = new ArrayList<>();
    Set<Cell> cells = new LinkedHashSet<>();
    boolean leading = labelsLead;
    boolean borrowed = false;
    for (int i = 0; i < columns.length; i++) {
      Slot slot = row.at(columns[i]);
      leading &= slot.isBlank();
      // A reading that is left blank is not the one above it.
      if (leading && !above.isEmpty() && (i == 0 || !Header.isFigure(above.get(i).text()))) {
        slot = above.get(i);
        borrowed |= !slot.isBlank();
        grid.repeat(slot.text().length());
      }
      slots.add(slot);
      String name = names.get(columns[i]);
      grid.repeat(name.length());
      cells.add(new Cell(name, slot.text()));
    }
    above = slots;
    String text =
        row.source().isEmpty() || borrowed
            ? slots.stream()
                .filter(slot -> !slot.isBlank())
                .distinct()
                .map(Slot::text)
                .collect(joining(" "))
            : row.source();
    blocks.add(
        new Block.Row(
            row.page(), text, cells.stream().filter(cell -> !cell.getValue().isEmpty()).toList()));
  }
}
