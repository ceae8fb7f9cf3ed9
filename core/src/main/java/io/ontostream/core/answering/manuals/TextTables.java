package io.ontostream.core.answering.manuals;

import com.google.common.base.Splitter;
import io.ontostream.core.answering.manuals.AlignedTables.Found;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/**
 * Finds the tables in a page of text: drawn with bars, lined up with spaces or tabs, or in HTML.
 */
final class TextTables {

  /** Typists put two spaces after a sentence. */
  private static final Pattern WORDS = Pattern.compile("\\S++(?:(?: |(?<=[.?!])  )\\S++)*+");

  private static final int TAB_STOP = 8;

  /** Text is laid out as if printed: in points, the size of its type and of each character. */
  private static final int SIZE = 10;

  private static final int WIDTH = 6;
  private static final int HEIGHT = 12;

  private final List<String> lines;
  private final int page;
  private final Allowance allowance;
  private final Map<Integer, Found> tables = new HashMap<>();

  private TextTables(List<String> lines, int page, Allowance allowance) {
    this.lines = lines;
    this.page = page;
    this.allowance = allowance;
  }

  /** Each table, by the index of its first line. */
  static Map<Integer, Found> in(List<String> lines, int page, Allowance allowance) {
    var finder = new TextTables(lines, page, allowance);
    int free = 0;
    for (int i = 0; i < lines.size(); ) {
      int end = finder.html(i);
      end = end > i ? end : finder.barred(i);
      end = end > i ? end : finder.tabbed(i);
      if (end > i) {
        finder.aligned(free, i);
        free = end;
      }
      i = Math.max(end, i + 1);
    }
    finder.aligned(free, lines.size());
    return finder.tables;
  }

  private int html(int start) {
    if (!line(start).startsWith("<table")) {
      return start;
    }
    int end = start + 1;
    while (end < lines.size() && !line(end - 1).contains("</table>")) {
      end++;
    }
    Element table = Jsoup.parse(String.join("\n", lines.subList(start, end))).body();
    return keep(start, end, HtmlText.grid(table, allowance));
  }

  private int barred(int start) {
    return BarTables.at(lines, start, page, allowance)
        .map(found -> keep(start, found.end(), found.grid()))
        .orElse(start);
  }

  /** Rows with one tab between cells, as a spreadsheet pastes them. */
  private int tabbed(int start) {
    int width = tabs(start).size();
    if (width < 2
        || (start > 0 && tabs(start - 1).size() > 1)
        || tabs(start).get(0).isEmpty()
        || Marks.isMark(tabs(start).get(0))
        || Line.sectionDepth(Block.fold(line(start))) > 1) {
      return start;
    }
    int end = start + 1;
    while (tabs(end).size() == width) {
      end++;
    }
    if (end == start + 1 || tabs(end).size() > 1) {
      return start;
    }
    var grid = new Grid(allowance);
    for (int i = start; i < end; i++) {
      grid.addRow(page, false, "", tabs(i), false);
    }
    return keep(start, end, grid);
  }

  private List<String> tabs(int index) {
    return Splitter.on('\t')
        .trimResults()
        .splitToList(index < lines.size() ? lines.get(index) : "");
  }

  private void aligned(int start, int end) {
    List<Strip> strips = new ArrayList<>();
    List<Integer> indices = new ArrayList<>();
    for (int i = start, rules = 0; i < end; i++) {
      if (BarTables.isRule(line(i))) {
        rules++;
      } else if (!Block.fold(line(i)).isEmpty()) {
        strips.add(strip(lines.get(i), i - rules));
        indices.add(i);
      }
    }
    AlignedTables.in(strips, page, false, allowance)
        .forEach(
            (first, found) ->
                keep(indices.get(first), indices.get(found.end() - 1) + 1, found.grid()));
  }

  private static Strip strip(String line, int row) {
    var spaced = new StringBuilder();
    line.chars()
        .forEach(
            c ->
                spaced.append(
                    c == '\t'
                        ? " ".repeat(TAB_STOP - spaced.length() % TAB_STOP)
                        : String.valueOf((char) c)));
    List<Print> words = new ArrayList<>();
    for (Matcher word = WORDS.matcher(spaced); word.find(); ) {
      words.add(
          new Print(
              word.group(),
              word.start() * WIDTH,
              word.end() * WIDTH,
              row * HEIGHT,
              SIZE,
              false,
              row,
              null));
    }
    return Strip.of(words).get(0);
  }

  private int keep(int start, int end, Grid grid) {
    tables.put(start, new Found(end, grid));
    return end;
  }

  private String line(int index) {
    return index < lines.size() ? lines.get(index).strip() : "";
  }
}
