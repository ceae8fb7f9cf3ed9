package io.ontostream.core.answering.manuals;

import static io.ontostream.core.answering.manuals.DocxText.number;
import static io.ontostream.core.answering.manuals.DocxText.outermost;
import static io.ontostream.core.answering.manuals.DocxText.value;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.ontostream.events.Notice;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** The headings, paragraphs, lists and tables of a Word file. */
final class DocxBlocks {
  /** Word for the web numbers the body's part too. */
  private static final Pattern PART =
      Pattern.compile(
          "word/(document|styles|numbering|footnotes|endnotes|header|footer)\\d*\\.xml");

  private static final Pattern HEADING = Pattern.compile("heading ?([1-9])|title");
  private static final int BODY_OUTLINE_LEVEL = 9;

  /** The copy of a text box for old programs, and what a tracked change has replaced. */
  private static final String NOT_SHOWN = "mc|Fallback, w|moveFrom, w|pPrChange, w|rPrChange";

  private final DocxText text;
  private final Allowance allowance;
  private final List<Block> blocks = new ArrayList<>();

  /** Each list's number format at each depth. */
  private final Map<String, List<String>> formats = new HashMap<>();

  private final Multiset<String> steps = HashMultiset.create();

  private DocxBlocks(String name, Map<String, byte[]> parts) {
    text = new DocxText(xml(parts, "styles"), xml(parts, "footnotes", "endnotes"));
    allowance = new Allowance(name);
    Element numbering = xml(parts, "numbering");
    Map<String, List<String>> shared = new HashMap<>();
    for (Element list : numbering.select("w|abstractNum")) {
      shared.put(list.attr("w:abstractNumId"), list.select("w|numFmt").eachAttr("w:val"));
    }
    for (Element list : numbering.select("w|num")) {
      formats.put(
          list.attr("w:numId"), shared.getOrDefault(value(list, "w|abstractNumId"), List.of()));
    }
  }

  static List<Block> read(String name, byte[] content) {
    Map<String, byte[]> parts = Archives.parts(name, content, PART.asMatchPredicate());
    Element body = xml(parts, "document");
    if (body.childrenSize() == 0) {
      throw Manuals.unreadable(
          name, "This is not a DOCX file, or it is encrypted. Save it as DOCX with no password.");
    }
    var reader = new DocxBlocks(name, parts);
    reader.add(body, true);
    reader.addNotes();
    for (Element margin : xml(parts, "header", "footer").children()) {
      reader.blocks.add(new Block.Margin(reader.text.of(margin)));
    }
    return reader.blocks;
  }

  private void add(Element parent, boolean outermost) {
    for (Element element : outermost(parent, "w:p", "w:tbl")) {
      if (element.nameIs("w:p")) {
        addParagraph(element);
      } else if (outermost && onlyLaysOut(element)) {
        add(element, false);
      } else {
        addTable(element);
      }
    }
  }

  /** A box around a warning, or a frame around other tables. */
  private static boolean onlyLaysOut(Element table) {
    return !outermost(table, "w:tbl").isEmpty()
        || outermost(table, "w:tr").stream().allMatch(row -> outermost(row, "w:tc").size() < 2);
  }

  private void addParagraph(Element paragraph) {
    String styleId = value(paragraph, "w|pStyle");
    Element style = text.style(styleId);
    String styleName = (style == null ? styleId : value(style, "w|name")).toLowerCase(Locale.ROOT);
    Matcher named = HEADING.matcher(styleName);
    int outline =
        number(
            paragraph,
            "w|outlineLvl",
            style == null ? BODY_OUTLINE_LEVEL : number(style, "w|outlineLvl", BODY_OUTLINE_LEVEL));
    boolean heading = named.matches() || outline < BODY_OUTLINE_LEVEL;
    if (heading) {
      addNotes();
    }
    String words = text.of(paragraph);
    if (words.isEmpty() || styleName.startsWith("toc")) {
      return;
    } else if (heading) {
      int level =
          !named.matches()
              ? outline + 1
              : named.group(1) == null ? 0 : Integer.parseInt(named.group(1));
      blocks.add(new Block.Heading(level, words));
      return;
    }
    Element listed = style != null && value(paragraph, "w|numId").isEmpty() ? style : paragraph;
    Notice notice = Notices.styled(styleName);
    Block item = item(listed, words);
    blocks.addAll(
        notice == Notice.NONE
            ? List.of(item)
            : List.of(new Block.Box(notice), item, new Block.Box(Notice.NONE)));
  }

  private Block item(Element listed, String words) {
    String list = value(listed, "w|numId");
    List<String> levels = formats.getOrDefault(list, List.of());
    if (levels.isEmpty()) {
      return Marks.text(words, Marks.opensItem(words) ? 1 : 0, 0);
    }
    int depth = Math.min(number(listed, "w|ilvl", 0), levels.size() - 1);
    if (levels.get(depth).equals("bullet")) {
      return new Block.Text(PassageKind.ITEM, depth + 1, 0, words);
    }
    int step = depth == 0 ? steps.add(list, 1) + 1 : 0;
    return new Block.Text(PassageKind.STEP, depth + 1, step, 0, words);
  }

  private void addTable(Element table) {
    var grid = new Grid(allowance);
    for (Element line : outermost(table, "w:tr")) {
      int row = grid.addRow(0, line.selectFirst("w|tblHeader") != null, "");
      int column = number(line, "w|gridBefore", 0);
      for (Element cell : outermost(line, "w:tc")) {
        int across = Math.max(1, number(cell, "w|gridSpan", 1));
        if (row > 0 && continues(cell, "w|vMerge")) {
          for (int at = column; at < column + across; at++) {
            grid.set(row, at, grid.rows().get(row - 1).at(at));
          }
        } else if (continues(cell, "w|hMerge")) {
          grid.set(row, column, grid.rows().get(row).at(column - 1));
        } else {
          grid.put(row, column, 1, across, text.of(cell), text.isBold(cell));
        }
        column += across;
      }
    }
    blocks.addAll(Tables.read(grid, ""));
  }

  private static boolean continues(Element cell, String merge) {
    return cell.selectFirst(merge) != null && !value(cell, merge).equals("restart");
  }

  /** Footnotes go at the end of their section, where they break no list. */
  private void addNotes() {
    text.takeNotes().forEach(note -> blocks.add(new Block.Text(PassageKind.SENTENCE, 0, 0, note)));
  }

  private static Element xml(Map<String, byte[]> parts, String... kinds) {
    Element xml =
        Jsoup.parse(
            parts.entrySet().stream()
                .filter(
                    part -> List.of(kinds).contains(PART.matcher(part.getKey()).replaceAll("$1")))
                .map(part -> new String(part.getValue(), UTF_8))
                .collect(joining()),
            Parser.xmlParser());
    xml.select(NOT_SHOWN).remove();
    return xml;
  }
}
