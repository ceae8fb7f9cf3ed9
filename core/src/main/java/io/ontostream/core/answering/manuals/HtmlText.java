package io.ontostream.core.answering.manuals;

import com.google.common.primitives.Ints;
import io.ontostream.core.answering.manuals.StyledText.Height;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** What a browser shows of HTML's text and tables. */
final class HtmlText {
  private static final Pattern RAISED = Pattern.compile("(?i)vertical-align: *super");

  /** How far above a text its superscript's element is looked for: it may hold a link or a span. */
  private static final int MOST_WRAPPERS = 4;

  /** HTML's own limit. */
  private static final int WIDEST_SPAN = 1000;

  private HtmlText() {}

  static String of(Element element) {
    var text = new StyledText();
    element.traverse(
        (node, depth) -> {
          if (startsLine(node) || startsLine(node.previousSibling())) {
            text.add(" ");
          }
          if (node instanceof TextNode words) {
            text.add(words.getWholeText(), height(words));
          }
        });
    return text.take();
  }

  static Height height(TextNode words) {
    Node around = words.parentNode();
    for (int i = 0; i < MOST_WRAPPERS && around != null; i++, around = around.parentNode()) {
      if (around.nameIs("sup")
          || RAISED.matcher(around.attr("style")).find()
          || around.attr("role").equals("doc-noteref")) {
        return Height.RAISED;
      } else if (around.nameIs("sub")) {
        return Height.LOWERED;
      }
    }
    return Height.LEVEL;
  }

  static boolean startsBlock(Element element) {
    return element.isBlock() && !element.nameIs("ins");
  }

  private static boolean startsLine(@Nullable Node node) {
    return node instanceof Element element && (startsBlock(element) || element.nameIs("br"));
  }

  static Grid grid(Element table, Allowance allowance) {
    var grid = new Grid(allowance);
    List<Element> rows = table.select("tr");
    for (Element row : rows) {
      boolean header =
          row.selectFirst("td") == null || (row.parent() != null && row.parent().nameIs("thead"));
      grid.addRow(0, header, "");
    }
    for (int row = 0; row < rows.size(); row++) {
      int column = 0;
      for (Element cell : rows.get(row).select("th, td")) {
        column = grid.free(row, column);
        int across = Math.min(WIDEST_SPAN, Math.max(1, number(cell, "colspan")));
        int down = number(cell, "rowspan");
        // No cell reaches beyond its group of rows, and a span of 0 reaches that far.
        int reach = 1;
        while ((down <= 0 || reach < down)
            && row + reach < rows.size()
            && rows.get(row + reach).previousElementSibling() != null) {
          reach++;
        }
        grid.put(row, column, reach, across, of(cell), isBold(cell));
        column += across;
      }
    }
    return grid;
  }

  /** An attribute's number, or 1. */
  static int number(Element element, String attribute) {
    Integer number = Ints.tryParse(element.attr(attribute).strip());
    return number == null ? 1 : number;
  }

  private static boolean isBold(Element cell) {
    Element bold = cell.selectFirst("b, strong");
    return cell.nameIs("th") || (bold != null && bold.text().equals(cell.text()));
  }
}
