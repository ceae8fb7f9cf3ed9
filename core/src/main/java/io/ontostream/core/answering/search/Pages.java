package io.ontostream.core.answering.search;

import io.ontostream.events.Passage;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The running text of each page, in which a quote is looked up. */
public final class Pages {
  private record Place(String document, @Nullable Integer page) {}

  private record Page(StringBuilder text, NavigableMap<Integer, Entry> starts) {}

  private final Map<Place, Page> pages = new HashMap<>();

  Pages(List<Entry> entries) {
    for (Entry entry : entries) {
      Passage passage = entry.passage();
      String gap = entry.id() > 0 && entry.follows(entries.get(entry.id() - 1)) ? " " : "\n";
      Integer page = passage.getPage();
      int turn = passage.getPageBreak();
      if (turn == 0) {
        append(entry, page, gap + passage.getText());
      } else {
        append(entry, page, gap + passage.getText().substring(0, turn - 1));
        append(entry, page + 1, "\n" + passage.getText().substring(turn));
      }
    }
  }

  /** For each place where the quote stands verbatim on its page, the passages that it touches. */
  public List<List<Entry>> find(Source source) {
    Page page = pages.get(new Place(source.getDocument(), source.getPage()));
    String quote = source.getQuote();
    List<List<Entry>> places = new ArrayList<>();
    if (page == null || quote.isBlank()) {
      return places;
    }
    StringBuilder text = page.text();
    for (int at = text.indexOf(quote); at > 0; at = text.indexOf(quote, at + quote.length())) {
      int end = at + quote.length();
      if (!splitsWord(text, at) && !splitsWord(text, end)) {
        int first = page.starts().headMap(at, true).lastKey();
        places.add(List.copyOf(page.starts().subMap(first, end).values()));
      }
    }
    return places;
  }

  /** "5 bar" is not a quote from "15 bar", nor from "1.5 bar". */
  private static boolean splitsWord(CharSequence text, int at) {
    return at < text.length()
        && Character.isLetterOrDigit(text.charAt(at))
        && (Character.isLetterOrDigit(text.charAt(at - 1))
            || (Character.isDigit(text.charAt(at)) && ".,-".indexOf(text.charAt(at - 1)) >= 0));
  }

  private void append(Entry entry, @Nullable Integer number, String text) {
    Page page =
        pages.computeIfAbsent(
            new Place(entry.passage().getDocument(), number),
            place -> new Page(new StringBuilder(), new TreeMap<>()));
    page.starts().put(page.text().length() + 1, entry);
    page.text().append(text);
  }
}
