package io.ontostream.core.answering.manuals;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds running headers, footers and page numbers: what repeats at the edges of pages. */
final class RunningLines {
  private static final int EDGE_LINES = 2;
  private static final Pattern PAGE_NUMBER =
      Pattern.compile(
          "(?i)[-– ]*(?:page )?(?:[A-Z]-)?(?:\\d{1,4}|[ivx]{1,6})(?: ?(?:of|/) ?\\d+)?[-– ]*");
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private RunningLines() {}

  /** For a text file, whose edges are the first and last lines of each page. */
  static List<Line> strip(List<Line> lines) {
    Collection<List<Line>> pages =
        lines.stream().collect(groupingBy(Line::page, TreeMap::new, toList())).values();
    if (pages.size() < 2) {
      return lines;
    }
    List<Line> edges = new ArrayList<>();
    for (List<Line> page : pages) {
      edges.addAll(page.subList(0, Math.min(EDGE_LINES, page.size())));
      edges.addAll(page.subList(Math.max(0, page.size() - EDGE_LINES), page.size()));
    }
    return without(lines, List.of(edges), pages.size());
  }

  /**
   * The lines, less page numbers and what repeats on several pages.
   *
   * @param edges the lines near an edge, in groups that stand at the same place on their pages
   */
  static List<Line> without(List<Line> lines, Collection<List<Line>> edges, int pages) {
    int needed = pages > 2 ? 3 : 2;
    Set<Line> running = Sets.newIdentityHashSet();
    for (List<Line> place : edges) {
      SetMultimap<String, Integer> pagesOf = HashMultimap.create();
      place.forEach(line -> pagesOf.put(shape(line), line.page()));
      for (Line line : place) {
        if (PAGE_NUMBER.matcher(line.text()).matches()
            || pagesOf.get(shape(line)).size() >= needed) {
          running.add(line);
        }
      }
    }
    return lines.stream().filter(line -> !running.contains(line)).toList();
  }

  /** A header's numbers change from page to page; sentences that differ in a number are content. */
  private static String shape(Line line) {
    return line.text().endsWith(".") ? line.text() : DIGITS.matcher(line.text()).replaceAll("#");
  }
}
