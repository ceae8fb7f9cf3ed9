package io.ontostream.core.answering.manuals;

import static io.ontostream.core.answering.manuals.HtmlText.startsBlock;

import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.events.Notice;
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
      "script, style, template, nav, body > footer, [role=navigation], a.headerlink, [hidden], del, s, strike";

  /** A defined term heads its description, below any real heading. */
  private static final int DEFINED_TERM_LEVEL = 7;

  private final List<Block> blocks = new ArrayList<>();
  private final Deque<PassageKind> lists = new ArrayDeque<>();
  private final StyledText text = new StyledText();
  private final Allowance allowance;

  /** The number of the open step of the outermost list. */
  private int step;

  /** Whether the open item has had its first paragraph, so that others stand under it. */
  private boolean begun;

  /** How deep in the page the open warning's box is, or 0. */
  private int boxDepth;

  private HtmlBlocks(String name) {
    allowance = new Allowance(name);
  }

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
    HtmlBlocks reader = new HtmlBlocks(name);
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
      text.add(words.getWholeText(), HtmlText.height(words));
    } else if (node instanceof Element element) {
      return open(element, depth);
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element && startsBlock(element)) {
      flush();
      if (depth == boxDepth) {
        blocks.add(new Block.Box(Notice.NONE));
        boxDepth = 0;
      }
      if (element.nameIs("ol") || element.nameIs("ul")) {
        lists.pop();
      } else if (element.nameIs("dl")) {
        blocks.add(new Block.Heading(DEFINED_TERM_LEVEL, ""));
      }
    }
    return FilterResult.CONTINUE;
  }

  private FilterResult open(Element element, int depth) {
    if (startsBlock(element)) {
      flush();
      Notice notice = Notices.styled(element.className());
      if (boxDepth == 0 && notice != Notice.NONE && element.is("div, p, aside, blockquote")) {
        blocks.add(new Block.Box(notice));
        boxDepth = depth;
      }
    }
    String name = element.normalName();
    switch (name) {
      case "br" -> text.add(" ");
      case "li" -> {
        step += lists.size() == 1 ? 1 : 0;
        begun = false;
      }
      case "ol" -> {
        step = lists.isEmpty() ? HtmlText.number(element, "start") - 1 : step;
        lists.push(PassageKind.STEP);
      }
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
    blocks.add(new Block.Heading(level, HtmlText.of(element)));
    return FilterResult.SKIP_ENTIRELY;
  }

  private FilterResult table(Element table) {
    Element label = table.selectFirst("caption");
    String caption = label == null ? "" : HtmlText.of(label);
    text.add(caption);
    flush();
    blocks.addAll(Tables.read(HtmlText.grid(table, allowance), caption));
    return FilterResult.SKIP_ENTIRELY;
  }

  /** Old pages lay out whole chapters, and warnings, in tables. */
  private static boolean holdsData(Element table) {
    return table.select("table").size() == 1
        && table.select("tr").size() > 1
        && (table.selectFirst("th") != null
            || table.select("td").stream().allMatch(cell -> cell.text().length() < 600));
  }

  private void flush() {
    String words = text.take();
    if (words.isEmpty()) {
      return;
    } else if (lists.isEmpty()) {
      blocks.add(Marks.text(words, Marks.opensItem(words) ? 1 : 0, 0));
    } else {
      PassageKind kind = lists.getFirst();
      int number = kind == PassageKind.STEP && lists.size() == 1 ? Math.max(0, step) : 0;
      blocks.add(new Block.Text(kind, lists.size() + (begun ? 1 : 0), number, 0, words));
      begun = true;
    }
  }
}
