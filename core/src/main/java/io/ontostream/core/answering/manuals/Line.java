package io.ontostream.core.answering.manuals;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of a PDF or a text file, where paragraphs have to be inferred from the layout.
 *
 * @param level its level where it looks like a heading, and otherwise 0
 * @param spaced whether blank space sets it off from the line above
 * @param full whether it runs to the right margin, so that the next line may continue it
 * @param indent its distance from the left edge, in about the width of a character
 * @param table the table that stands here in place of a line
 */
record Line(
    String text,
    int page,
    int level,
    boolean spaced,
    boolean full,
    int indent,
    @Nullable Grid table) {
  private static final Pattern SECTION_NUMBER =
      Pattern.compile("(?:\\d{1,3}|[A-Z](?=[.-]\\d))(?:[.-]\\d{1,3}){0,6}\\.?");

  static Line of(Grid table, int page) {
    return new Line("", page, 0, true, false, 0, table);
  }

  /** A heading's level by its section number: "3.2.1 Seals" is below "3.2 Pumps". */
  static int sectionDepth(String text) {
    String number = text.substring(0, Math.max(0, text.indexOf(' ')));
    return SECTION_NUMBER.matcher(number).matches()
        ? 1 + number.replaceAll("\\.$|[^.-]", "").length()
        : 0;
  }
}
