package io.ontostream.core.answering.manuals;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import io.ontostream.core.answering.manuals.AlignedTables.Found;
import io.ontostream.core.answering.manuals.RunningLines.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of a text or Markdown file. */
final class TextLines {
  private static final Pattern HASHES = Pattern.compile("(#{1,6})(?: +(.*?))?(?: +#+)?");
  private static final Pattern RULE = Pattern.compile("[-=~*_|:+ \\u2500-\\u257F]{3,}");

  private static final Pattern UNDERLINE = Pattern.compile("={3,}|-{3,}");
  private static final Pattern SMALL_WORD = Pattern.compile("\\b\\p{Ll}{4}");
  private static final Pattern TITLE = Pattern.compile("\\p{Lu}[\\p{L} ,&/()'’-]*[\\p{L})]");
  private static final Pattern MODEL = Pattern.compile("\\b\\p{Lu}+-?\\d+\\p{Lu}*\\b");
  private static final int UNNUMBERED_LEVEL = 8;
  private static final int NARROWEST_MARGIN = 50;

  private static final int EDGE_LINES = 2;

  private TextLines() {}

  static List<Block> markdown(String name, String text) {
    List<Block> blocks = read(name, Markdown.shown(text), true);
    blocks.add(new Block.Margin(Markdown.frontMatter(text)));
    return blocks;
  }

  static List<Block> plain(String name, String text) {
    return read(name, text, false);
  }

  /** Form feeds, where there are any, end pages. */
  private static List<Block> read(String name, String text, boolean markdown) {
    List<List<String>> pages =
        Splitter.on('\f').splitToStream(text).map(page -> page.lines().toList()).toList();
    Manuals.checkLines(name, pages.size());
    List<Map<Integer, Edge>> edges =
        IntStream.range(0, pages.size())
            .mapToObj(i -> pages.size() > 1 ? edges(pages.get(i), i + 1) : Map.<Integer, Edge>of())
            .toList();
    var running =
        new RunningLines(
            edges.stream().flatMap(page -> page.values().stream()).toList(), pages.size());
    var allowance = new Allowance(name);
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < pages.size(); i++) {
      List<String> body = new ArrayList<>(pages.get(i));
      edges
          .get(i)
          .forEach((index, edge) -> body.set(index, running.takes(edge) ? "" : body.get(index)));
      lines.addAll(lines(body, pages.size() > 1 ? i + 1 : 0, markdown, allowance));
    }
    List<Block> blocks = new ArrayList<>(Paragraphs.of(lines));
    blocks.addAll(running.blocks());
    return blocks;
  }

  /** The first and last lines of a page, by their indices. */
  private static Map<Integer, Edge> edges(List<String> lines, int page) {
    int[] printed = IntStream.range(0, lines.size()).filter(i -> !lines.get(i).isBlank()).toArray();
    Map<Integer, Edge> edges = new TreeMap<>();
    for (int i = 0; i < printed.length; i++) {
      // A page's only line is its text.
      if (printed.length > 1 && (i < EDGE_LINES || i >= printed.length - EDGE_LINES)) {
        edges.put(printed[i], new Edge(page, 0, Block.fold(lines.get(printed[i]))));
      }
    }
    return edges;
  }

  private static List<Line> lines(
      List<String> raw, int page, boolean markdown, Allowance allowance) {
    Map<Integer, Found> tables = TextTables.in(raw, page, allowance);
    List<Line> lines = new ArrayList<>();
    boolean spaced = true;
    boolean fenced = false;
    int afterTable = 0;
    for (int i = 0; i < raw.size(); i++) {
      Found table = tables.get(i);
      if (table != null) {
        lines.add(Line.of(table.grid(), page));
        afterTable = table.end();
      }
      String words = Block.fold(raw.get(i));
      fenced ^= Markdown.isFence(words);
      if (i < afterTable
          || words.isEmpty()
          || RULE.matcher(words).matches()
          || Markdown.isFence(words)) {
        spaced = true;
        continue;
      }
      String next = i + 1 < raw.size() ? raw.get(i + 1).strip() : "";
      int level = 0;
      Matcher hashes = HASHES.matcher(words);
      if (markdown && !fenced && words.length() < 300 && hashes.matches()) {
        level = hashes.group(1).length();
        words = Markdown.plain(Strings.nullToEmpty(hashes.group(2)));
        spaced = true;
      } else if (!fenced && spaced && UNDERLINE.matcher(next).matches()) {
        level = next.startsWith("=") ? 1 : 2;
      } else if (!markdown && looksLikeHeading(words, next)) {
        level = Line.sectionDepth(words) > 0 ? Line.sectionDepth(words) : UNNUMBERED_LEVEL;
        spaced = true;
      }
      boolean full = !fenced && (markdown || raw.get(i).length() > NARROWEST_MARGIN);
      int indent = CharMatcher.whitespace().negate().indexIn(raw.get(i));
      if (!words.isEmpty()) {
        lines.add(new Line(words, page, level, spaced, full, indent, null));
      }
      spaced = words.isEmpty();
    }
    return lines;
  }

  /**
   * Short, with no number but its own or a model's, no closing mark, and no sentence running on
   * from it.
   */
  private static boolean looksLikeHeading(String line, String next) {
    if (line.length() > 80 || (!next.isEmpty() && Character.isLowerCase(next.charAt(0)))) {
      return false;
    }
    int depth = Line.sectionDepth(line);
    String words = depth > 0 ? line.substring(line.indexOf(' ') + 1) : line;
    if (next.isEmpty() && (depth > 0 || words.equals(words.toUpperCase(Locale.ROOT)))) {
      words = MODEL.matcher(words).replaceAll("X");
    }
    boolean titleCase = !SMALL_WORD.matcher(words).find() && (depth == 0 || next.isEmpty());
    return TITLE.matcher(words).matches() && (depth > 1 || titleCase);
  }
}
