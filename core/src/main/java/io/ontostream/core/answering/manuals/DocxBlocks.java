package io.ontostream.core.answering.manuals;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import io.ontostream.events.PassageKind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;

/** The body of a Word file. Its headers and footers are other parts, and are never opened. */
final class DocxBlocks {
  private static final String BODY = "word/document.xml";
  private static final String STYLES = "word/styles.xml";
  private static final String NUMBERING = "word/numbering.xml";
  private static final Pattern HEADING = Pattern.compile("heading ?([1-9])|title");

  /** The copy of a text box for old programs, and what a tracked change has replaced. */
  private static final String NOT_SHOWN = "mc|Fallback, w|moveFrom, w|pPrChange";

  private final Map<String, Element> styles = new HashMap<>();

  /** Each list's number format at each depth. */
  private final Map<String, List<String>> formats = new HashMap<>();

  private DocxBlocks(Element stylePart, Element numberingPart) {
    stylePart.select("w|style").forEach(style -> styles.put(style.attr("w:styleId"), style));
    Map<String, List<String>> shared = new HashMap<>();
    for (Element list : numberingPart.select("w|abstractNum")) {
      shared.put(list.attr("w:abstractNumId"), list.select("w|numFmt").eachAttr("w:val"));
    }
    for (Element list : numberingPart.select("w|num")) {
      formats.put(
          list.attr("w:numId"), shared.getOrDefault(value(list, "w|abstractNumId"), List.of()));
    }
  }

  static List<Block> read(String name, byte[] content) {
    Map<String, String> parts = unzip(name, content);
    if (!parts.containsKey(BODY)) {
      throw Manuals.unreadable(
          name, "This is not a DOCX file, or it is encrypted. Save it as DOCX with no password.");
    }
    DocxBlocks reader = new DocxBlocks(xml(parts, STYLES), xml(parts, NUMBERING));
    List<Block> blocks = new ArrayList<>();
    Element body = xml(parts, BODY);
    body.select(NOT_SHOWN).remove();
    for (Element element : outermost(body, "w:p", "w:tbl")) {
      blocks.addAll(element.nameIs("w:tbl") ? table(element) : reader.paragraph(element));
    }
    return blocks;
  }

  private List<Block> paragraph(Element paragraph) {
    String text = text(paragraph);
    String styleId = value(paragraph, "w|pStyle");
    Element style = styles.get(styleId);
    String styleName = (style == null ? styleId : value(style, "w|name")).toLowerCase(Locale.ROOT);
    if (text.isEmpty() || styleName.startsWith("toc")) {
      return List.of();
    }
    Matcher heading = HEADING.matcher(styleName);
    if (heading.matches()) {
      int level = heading.group(1) == null ? 0 : Integer.parseInt(heading.group(1));
      return List.of(new Block.Heading(level, text));
    }
    Element listed = style != null && value(paragraph, "w|numId").isEmpty() ? style : paragraph;
    List<String> levels = formats.getOrDefault(value(listed, "w|numId"), List.of());
    if (levels.isEmpty()) {
      return List.of(new Block.Text(PassageKind.SENTENCE, 0, 0, text));
    }
    String level = value(listed, "w|ilvl");
    int depth = Math.min(level.matches("\\d") ? Integer.parseInt(level) : 0, levels.size() - 1);
    PassageKind kind = levels.get(depth).equals("bullet") ? PassageKind.ITEM : PassageKind.STEP;
    return List.of(new Block.Text(kind, depth + 1, 0, text));
  }

  private static List<Block> table(Element table) {
    return Block.table(
        outermost(table, "w:tr").stream()
            .map(row -> outermost(row, "w:tc").stream().map(DocxBlocks::text).toList())
            .toList(),
        table.selectFirst("w|tblHeader") != null);
  }

  /** Content controls may wrap any paragraph, row or cell, so these need not be children. */
  private static List<Element> outermost(Element parent, String... names) {
    List<Element> found = new ArrayList<>();
    parent.filter(
        (node, depth) -> {
          if (node instanceof Element element && List.of(names).contains(element.tagName())) {
            found.add(element);
            return NodeFilter.FilterResult.SKIP_ENTIRELY;
          }
          return NodeFilter.FilterResult.CONTINUE;
        });
    return found;
  }

  private static String text(Element element) {
    StringBuilder text = new StringBuilder();
    for (Element part : element.getAllElements()) {
      switch (part.tagName()) {
        case "w:sym" -> text.append(symbol(part));
        case "w:t", "m:t" -> text.append(part.wholeText());
        case "w:noBreakHyphen" -> text.append('-');
        case "w:p", "w:tab", "w:br", "w:cr" -> text.append(' ');
        default -> {}
      }
    }
    return Block.fold(text.toString());
  }

  /** Word stores an inserted °, ± or ≤ by its place in the Symbol font. */
  private static String symbol(Element symbol) {
    String code = symbol.attr("w:char");
    if (!symbol.attr("w:font").equals("Symbol") || !code.matches("\\p{XDigit}{2,4}")) {
      return "";
    }
    String glyph = SymbolEncoding.INSTANCE.getName(Integer.parseInt(code, 16) & 0xFF);
    return Strings.nullToEmpty(GlyphList.getAdobeGlyphList().toUnicode(glyph));
  }

  private static String value(Element parent, String query) {
    return parent.select(query).attr("w:val");
  }

  private static Element xml(Map<String, String> parts, String part) {
    return Jsoup.parse(parts.getOrDefault(part, ""), Parser.xmlParser());
  }

  private static Map<String, String> unzip(String name, byte[] content) {
    Map<String, String> parts = new HashMap<>();
    long unpacked = 0;
    try (var zip = new ZipInputStream(new ByteArrayInputStream(content))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        byte[] part = zip.readNBytes(Manuals.MAX_BYTES + 1);
        unpacked += part.length;
        if (part.length > Manuals.MAX_BYTES || unpacked > 4L * Manuals.MAX_BYTES) {
          throw Manuals.tooLarge(name, "64 MB in one part, or 256 MB in all, once unpacked");
        }
        // Word for the web numbers the body's part.
        String path = entry.getName().replaceFirst("^word/document\\d+\\.xml$", BODY);
        if (List.of(BODY, STYLES, NUMBERING).contains(path)) {
          parts.put(path, new String(part, UTF_8));
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      throw Manuals.unreadable(name, "The DOCX file is damaged or cut short. Save it again.");
    }
    return parts;
  }
}
