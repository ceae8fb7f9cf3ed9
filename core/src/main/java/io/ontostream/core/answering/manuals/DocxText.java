package io.ontostream.core.answering.manuals;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import io.ontostream.core.answering.manuals.StyledText.Height;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.jsoup.nodes.Element;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** What Word shows of a paragraph's or a cell's runs. */
final class DocxText {
  private static final Set<String> OFF = Set.of("0", "false", "off");

  private final Map<String, Element> styles = new HashMap<>();

  /** Footnotes and endnotes that nothing has called yet, by the element and id that call them. */
  private final Map<String, Element> notes = new HashMap<>();

  private final List<String> called = new ArrayList<>();
  private int lastNote;

  DocxText(Element stylePart, Element noteParts) {
    stylePart.select("w|style").forEach(style -> styles.put(style.attr("w:styleId"), style));
    noteParts.select("w|footnoteReference, w|endnoteReference").remove();
    for (Element note : noteParts.select("w|footnote, w|endnote")) {
      notes.put(note.tagName() + "Reference" + note.attr("w:id"), note);
    }
  }

  @Nullable Element style(String id) {
    return styles.get(id);
  }

  String of(Element element) {
    var text = new StyledText();
    for (Element part : element.getAllElements()) {
      switch (part.tagName()) {
        case "w:sym" -> add(symbol(part), part, text);
        case "w:t", "m:t" -> add(part.wholeText(), part, text);
        case "w:noBreakHyphen" -> add("-", part, text);
        case "w:p", "w:tab", "w:br", "w:cr" -> text.add(" ");
        case "w:footnoteReference", "w:endnoteReference" -> text.add(call(part));
        default -> {}
      }
    }
    return text.take();
  }

  /** The notes that were called since this was last asked, each behind its mark. */
  List<String> takeNotes() {
    List<String> taken = List.copyOf(called);
    called.clear();
    return taken;
  }

  boolean isBold(Element element) {
    return element.select("w|t").stream()
        .allMatch(words -> words.wholeText().isBlank() || isOn(format(words, "w:b")));
  }

  private void add(String words, Element part, StyledText text) {
    if (isOn(format(part, "w:vanish")) || isOn(format(part, "w:strike"))) {
      return;
    }
    Element align = format(part, "w:vertAlign");
    Element run = part.parent();
    // In an equation, the run's parent says where it stands.
    String place =
        align != null
            ? align.attr("w:val")
            : run == null || run.parent() == null ? "" : run.parent().tagName();
    text.add(
        words,
        switch (place) {
          case "superscript", "m:sup" -> Height.RAISED;
          case "subscript", "m:sub" -> Height.LOWERED;
          default -> Height.LEVEL;
        });
  }

  /** A property of the run that holds a part: its own, or that of its character style. */
  private @Nullable Element format(Element part, String property) {
    Element own = first(first(part.parent(), "w:rPr"), property);
    Element named = first(first(part.parent(), "w:rPr"), "w:rStyle");
    return own != null || named == null
        ? own
        : first(first(styles.get(named.attr("w:val")), "w:rPr"), property);
  }

  /** Properties come first, and are few, so a run of endless length is not searched to its end. */
  private static @Nullable Element first(@Nullable Element parent, String name) {
    Element child = parent == null ? null : parent.firstElementChild();
    for (int i = 0; child != null && i < 50; i++, child = child.nextElementSibling()) {
      if (child.tagName().equals(name)) {
        return child;
      }
    }
    return null;
  }

  private static boolean isOn(@Nullable Element property) {
    return property != null && !OFF.contains(property.attr("w:val"));
  }

  private String call(Element reference) {
    Element note = notes.remove(reference.tagName() + reference.attr("w:id"));
    if (note == null) {
      return "";
    }
    String mark = Scripts.footnoteMark(String.valueOf(++lastNote));
    called.add(mark + " " + of(note));
    return mark;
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

  static String value(Element parent, String query) {
    return parent.select(query).attr("w:val");
  }

  static int number(Element parent, String query, int otherwise) {
    Integer number = Ints.tryParse(value(parent, query));
    return number == null || number < 0 || number > Short.MAX_VALUE ? otherwise : number;
  }

  /** Content controls may wrap any paragraph, row or cell, so these need not be children. */
  static List<Element> outermost(Element parent, String... names) {
    List<Element> found = new ArrayList<>();
    parent.filter(
        (node, depth) -> {
          if (depth > 0
              && node instanceof Element element
              && List.of(names).contains(element.tagName())) {
            found.add(element);
            return NodeFilter.FilterResult.SKIP_ENTIRELY;
          }
          return NodeFilter.FilterResult.CONTINUE;
        });
    return found;
  }
}
