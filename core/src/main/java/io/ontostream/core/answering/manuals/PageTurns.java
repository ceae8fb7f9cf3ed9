package io.ontostream.core.answering.manuals;

import io.ontostream.core.answering.manuals.Grid.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Mends what the end of a page cuts: a table, or a sentence with footnotes below it. */
final class PageTurns {
  private static final Pattern CONTINUED =
      Pattern.compile("(?i)\\bcont(?:inued|['’]?d|\\.)(?: (?:on|from) [\\w ]{1,20})?[.)]{0,2}$");
  private static final int MOST_NOTE_LINES = 20;

  private PageTurns() {}

  static List<Line> closed(List<Line> lines) {
    List<Line> closed = new ArrayList<>();
    List<Line> notes = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      Line last = closed.isEmpty() ? line : closed.get(closed.size() - 1);
      if (last.table() != null && CONTINUED.matcher(line.text()).find()) {
        continue;
      }
      int turn = pageEnd(lines, i);
      if (Footnotes.opensNote(line.text()) && turn > i) {
        notes.addAll(lines.subList(i, turn));
        i = turn - 1;
      } else if (last.table() != null
          && line.table() != null
          && goesOn(last.table(), line.table())) {
        last.table().append(line.table());
      } else {
        if (last.table() != null
            || last.text().endsWith(".")
            || line.spaced()
            || line.level() > 0) {
          closed.addAll(notes);
          notes.clear();
        }
        closed.add(line);
      }
    }
    closed.addAll(notes);
    return closed;
  }

  /** The index of the next page's first line, where only a few plain lines come before it; or 0. */
  private static int pageEnd(List<Line> lines, int start) {
    for (int i = start; i < Math.min(lines.size(), start + MOST_NOTE_LINES); i++) {
      if (lines.get(i).page() != lines.get(start).page()) {
        return i;
      } else if (lines.get(i).table() != null || lines.get(i).level() > 0) {
        break;
      }
    }
    return 0;
  }

  /** The next page's table has the same columns, and the same header or none. */
  private static boolean goesOn(Grid table, Grid next) {
    if (table.rows().isEmpty() || next.rows().isEmpty() || table.width() != next.width()) {
      return false;
    }
    Row first = next.rows().get(0);
    Row last = table.rows().get(table.rows().size() - 1);
    boolean repeats =
        table.rows().stream().limit(2).anyMatch(row -> row.texts().equals(first.texts()));
    boolean figuresEnd =
        last.texts().stream().anyMatch(Header::hasDigit)
            && first.texts().stream().noneMatch(Header::hasDigit);
    boolean ownHeader = first.filled().size() == next.width() && (first.isBold() || figuresEnd);
    return first.page() == last.page() + 1 && (repeats || !ownHeader);
  }
}
