package io.ontostream.core.answering.manuals;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a text or Markdown file. Inline marks stay, so that quotes match the file. */
final class TextLines {
  private static final Pattern HASHES = Pattern.compile("(#{1,6})(?: +(.*?))?(?: +#+)?");
  private static final Pattern RULE = Pattern.compile("[-=~*_|:+ ]{3,}");

  private static final Pattern UNDERLINE = Pattern.compile("={3,}|-{3,}");
  private static final Pattern SMALL_WORD = Pattern.compile("\\b\\p{Ll}{4}");
  private static final Pattern TITLE = Pattern.compile("\\p{Lu}[\\p{L} ,&/()'’-]*[\\p{L})]");
  private static final int UNNUMBERED_LEVEL = 8;
  private static final int NARROWEST_MARGIN = 50;

  private TextLines() {}

  static List<Line> markdown(String text) {
    return read(Markdown.shown(text), true);
  }

  /** Form feeds, where there are any, end pages. */
  static List<Line> plain(String text) {
    return RunningLines.strip(read(text, false));
  }

  private static List<Line> read(String text, boolean markdown) {
    List<String> raw = text.lines().toList();
    List<Line> lines = new ArrayList<>();
    int page = text.indexOf('\f') < 0 ? 0 : 1;
    boolean spaced = true;
    boolean fenced = false;
    boolean inTable = false;
    for (int i = 0; i < raw.size(); i++) {
      page += CharMatcher.is('\f').countIn(raw.get(i));
      String words = Block.fold(raw.get(i));
      fenced ^= Markdown.isFence(words);
      if (words.isEmpty() || RULE.matcher(words).matches() || Markdown.isFence(words)) {
        spaced |= !words.contains("|");
        continue;
      }
      String next = i + 1 < raw.size() ? raw.get(i + 1).strip() : "";
      int level = 0;
      Matcher hashes = HASHES.matcher(words);
      if (markdown && !fenced && words.length() < 300 && hashes.matches()) {
        level = hashes.group(1).length();
        words = Strings.nullToEmpty(hashes.group(2));
        spaced = true;
      } else if (!fenced && spaced && UNDERLINE.matcher(next).matches()) {
        level = next.startsWith("=") ? 1 : 2;
      } else if (!markdown && looksLikeHeading(words, next)) {
        level = Line.sectionDepth(words) > 0 ? Line.sectionDepth(words) : UNNUMBERED_LEVEL;
        spaced = true;
      }
      boolean full = !fenced && (markdown || raw.get(i).length() > NARROWEST_MARGIN);
      int indent = CharMatcher.whitespace().negate().indexIn(raw.get(i));
      inTable = !fenced && level == 0 && ((inTable && !spaced) || Markdown.isRuleOfATable(next));
      if (!words.isEmpty()) {
        lines.add(
            new Line(words, page, level, spaced, full, indent, Markdown.cells(words, inTable)));
      }
      spaced = words.isEmpty();
    }
    return lines;
  }

  /** Short, with no number but its own, no closing mark, and no sentence running on from it. */
  private static boolean looksLikeHeading(String line, String next) {
    if (line.length() > 80 || (!next.isEmpty() && Character.isLowerCase(next.charAt(0)))) {
      return false;
    }
    int depth = Line.sectionDepth(line);
    String words = depth > 0 ? line.substring(line.indexOf(' ') + 1) : line;
    boolean titleCase = !SMALL_WORD.matcher(words).find() && (depth == 0 || next.isEmpty());
    return TITLE.matcher(words).matches() && (depth > 1 || titleCase);
  }
}
