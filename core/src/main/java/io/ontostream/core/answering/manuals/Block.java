package io.ontostream.core.answering.manuals;

import com.google.common.base.CharMatcher;
import io.ontostream.events.Cell;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.List;

/** What every format is read into. A page is 0 where the format has none. */
sealed interface Block {
  /** Stands in a text, in place of a space, where the page turns. */
  char PAGE_BREAK = '\f';

  /** Stands for text that is left out, so that no quote runs across it. */
  Block GAP = new Gap();

  record Gap() implements Block {}

  /** A heading closes every open heading of the same or a higher level. */
  record Heading(int level, String text) implements Block {}

  /** A paragraph, or a list item at a depth from 1. */
  record Text(PassageKind kind, int depth, int page, String text) implements Block {}

  record Row(int page, String text, List<Cell> cells) implements Block {
    static Row of(int page, String text, List<String> columns, List<String> values) {
      List<Cell> cells = new ArrayList<>();
      for (int i = 0; i < values.size(); i++) {
        cells.add(new Cell(columns.size() == values.size() ? columns.get(i) : "", values.get(i)));
      }
      return new Row(page, text, cells);
    }
  }

  /** Rows under the column names of the first, unless the table only pairs names with values. */
  static List<Block> table(List<List<String>> rows, boolean markedHeader) {
    boolean header =
        rows.size() > 1
            && (markedHeader
                || (rows.get(0).size() > 2
                    && rows.get(0).stream().noneMatch(cell -> cell.matches("[\\d.,]+"))));
    List<String> columns = header ? rows.get(0) : List.of();
    List<Block> blocks = new ArrayList<>(header ? List.of(GAP) : List.of());
    rows.stream()
        .skip(header ? 1 : 0)
        .forEach(values -> blocks.add(Row.of(0, fold(String.join(" ", values)), columns, values)));
    return blocks;
  }

  static String fold(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
  }
}
