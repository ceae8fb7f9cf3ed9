package io.ontostream.core.answering.manuals;

import com.google.common.base.CharMatcher;
import io.ontostream.events.Cell;
import io.ontostream.events.Notice;
import io.ontostream.events.PassageKind;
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
  record Text(PassageKind kind, int depth, int number, int page, String text) implements Block {
    /** The number is a step's own, and 0 for all else. */
    Text(PassageKind kind, int depth, int page, String text) {
      this(kind, depth, 0, page, text);
    }

    Text reading(String words) {
      return new Text(kind, depth, number, page, words);
    }
  }

  /** Opens a table. Its rows follow. */
  record Table(String caption) implements Block {}

  /** Opens a box that its markup calls a warning or the like. NONE closes it. */
  record Box(Notice notice) implements Block {}

  /** A running header or footer, which is no part of the text. */
  record Margin(String text) implements Block {}

  /** The number that is printed on a page. */
  record Folio(int page, String number) implements Block {}

  record Row(int page, String text, List<Cell> cells) implements Block {}

  /** The words of a heading or a paragraph, and none for other blocks. */
  static String words(Block block) {
    return block instanceof Heading heading
        ? heading.text()
        : block instanceof Text text ? text.text() : "";
  }

  static String fold(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
  }
}
