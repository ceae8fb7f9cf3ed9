package io.ontostream.core.answering.manuals;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds running headers, footers and page numbers: what repeats at the edges of pages. */
final class RunningLines {
  private static final String FOLIO = "((?:[A-Z]-|\\d{1,2}-)?\\d{1,4}|[ivx]{1,6})";
  private static final Pattern PAGE_NUMBER =
      Pattern.compile("(?i)[-– ]*(?:page )?" + FOLIO + "(?: ?(?:of|/) ?\\d+)?[-– ]*");
  private static final Pattern NAMED_PAGE = Pattern.compile("\\b(?:Page|PAGE):? " + FOLIO + "\\b");
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\w.-])((?:[A-Z]-|\\d{1,2}-)?)(\\d{1,4})(?![\\w-]|\\.\\d)");
  private static final int LONGEST = 400;

  /** A line near an edge. Lines at the same place on their pages are compared. */
  record Edge(int page, int place, String text) {}

  /** A line with one of its numbers, or none, written as its distance from the page's own. */
  private record Shape(int place, String text) {}

  private final SetMultimap<Shape, Integer> pagesOf = HashMultimap.create();
  private final int needed;
  private final Map<Integer, String> folios = new TreeMap<>();
  private final Set<String> margins = new LinkedHashSet<>();

  RunningLines(List<Edge> edges, int pages) {
    // Facing pages may have different headers.
    needed = pages > 5 ? 3 : 2;
    edges.forEach(edge -> shapes(edge).keySet().forEach(shape -> pagesOf.put(shape, edge.page)));
  }

  /** Whether the line is no part of the text. If so, what it says is noted. */
  boolean takes(Edge edge) {
    Matcher alone = PAGE_NUMBER.matcher(edge.text);
    if (alone.matches()) {
      folios.put(edge.page, alone.group(1));
      return true;
    }
    Matcher named = NAMED_PAGE.matcher(edge.text);
    if (named.find() && !edge.text.endsWith(".")) {
      folios.put(edge.page, named.group(1));
    }
    boolean running = false;
    for (Map.Entry<Shape, String> shape : shapes(edge).entrySet()) {
      if (pagesOf.get(shape.getKey()).size() >= needed) {
        running = true;
        margins.add(edge.text);
        if (!shape.getValue().isEmpty()) {
          folios.putIfAbsent(edge.page, shape.getValue());
        }
      }
    }
    return running;
  }

  /** The page numbers and the running lines that were taken. */
  List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    folios.forEach((page, number) -> blocks.add(new Block.Folio(page, number)));
    margins.forEach(text -> blocks.add(new Block.Margin(text)));
    return blocks;
  }

  /**
   * Each shape, with the number that it takes for the page's. Only that one may change from page to
   * page: rows and sentences that differ in other figures are content.
   */
  private static Map<Shape, String> shapes(Edge edge) {
    Map<Shape, String> shapes = new HashMap<>();
    String text = edge.text;
    if (text.length() <= LONGEST) {
      shapes.put(new Shape(edge.place, text), "");
      for (MatchResult number :
          text.endsWith(".")
              ? List.<MatchResult>of()
              : NUMBER.matcher(text).results().limit(10).toList()) {
        int offset = Integer.parseInt(number.group(2)) - edge.page;
        String shape =
            text.substring(0, number.start(2)) + "#" + offset + text.substring(number.end());
        shapes.put(new Shape(edge.place, shape), number.group());
      }
    }
    return shapes;
  }
}
