package io.ontostream.core.answering.manuals;

import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.events.PassageKind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** The headings, paragraphs, list items and table rows of an HTML page. */
final class HtmlBlocks implements NodeFilter {
  private static final String NOT_CONTENT =
      "script, style, template, nav, body > footer, [role=navigation], a.headerlink, [hidden]";

  /** A defined term heads its description, below any real heading. */
  private static final int DEFINED_TERM_LEVEL = 7;

  private final List<Block> blocks = new ArrayList<>();
  private final Deque<PassageKind> lists = new ArrayDeque<>();
  private final StringBuilder text = new StringBuilder();

  private HtmlBlocks() {}

  static List<Block> read(String name, byte[] content) {
    Document page;
    try {
      page = Jsoup.parse(new ByteArrayInputStream(content), null, "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    page.select(NOT_CONTENT).remove();
    if (page.text().contains("\uFFFD")) {
      // The parser passes over bytes that it cannot decode, and "80 °C" would lose its sign.
      TextFiles.decode(name, content, page.charset());
    }
    HtmlBlocks reader = new HtmlBlocks();
    if (!page.title().isBlank()) {
      reader.blocks.add(new Block.Heading(1, page.title()));
    }
    page.body().filter(reader);
    reader.flush();
    return reader.blocks;
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode words) {
      text.append(words.getWholeText());
    } else if (node instanceof Element element) {
      return open(element);
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element && startsBlock(element)) {
      flush();
      if (element.nameIs("ol") || element.nameIs("ul")) {
        lists.pop();
      } else if (element.nameIs("dl")) {
        blocks.add(new Block.Heading(DEFINED_TERM_LEVEL, ""));
      }
    }
    return FilterResult.CONTINUE;
  }

  private FilterResult open(Element element) {
    if (startsBlock(element)) {
      flush();
    }
    String name = element.normalName();
    switch (name) {
      case "br" -> text.append(' ');
      case "ol" -> lists.push(PassageKind.STEP);
      case "ul" -> lists.push(PassageKind.ITEM);
      case "h1", "h2", "h3", "h4", "h5", "h6" -> {
        return heading(name.charAt(1) - '0', element);
      }
      case "dt" -> {
        return heading(DEFINED_TERM_LEVEL, element);
      }
      case "table" -> {
        return holdsData(element) ? table(element) : FilterResult.CONTINUE;
      }
      default -> {}
    }
    return FilterResult.CONTINUE;
  }

  private FilterResult heading(int level, Element element) {
    blocks.add(new Block.Heading(level, element.text()));
    return FilterResult.SKIP_ENTIRELY;
  }

  private FilterResult table(Element table) {
    table.select("caption").forEach(caption -> text.append(caption.text()));
    flush();
    List<Element> rows = table.select("tr");
    blocks.addAll(
        Block.table(
            rows.stream()
                .map(row -> row.children().stream().map(cell -> Block.fold(cell.text())).toList())
                .toList(),
            rows.get(0).select("td").isEmpty()));
    return FilterResult.SKIP_ENTIRELY;
  }

  /** Old pages lay out whole chapters, and warnings, in tables. */
  private static boolean holdsData(Element table) {
    return table.select("table").size() == 1
        && table.select("tr").size() > 1
        && table.select("td").stream().allMatch(cell -> cell.text().length() < 600);
  }

  private static boolean startsBlock(Element element) {
    return element.isBlock() && !element.nameIs("ins") && !element.nameIs("del");
  }

  private void flush() {
    String words = Block.fold(text.toString());
    text.setLength(0);
    if (!words.isEmpty()) {
      PassageKind kind = lists.isEmpty() ? PassageKind.SENTENCE : lists.getFirst();
      blocks.add(new Block.Text(kind, lists.size(), 0, words));
    }
  }
}
