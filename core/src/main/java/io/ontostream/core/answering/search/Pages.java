package io.ontostream.core.answering.search;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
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

  /** What a page holds of a passage, and the space or line break before it. */
  private record Piece(Entry entry, char gap, String text) {}

  private record Page(PageText text, NavigableMap<Integer, Entry> starts) {}

  private final Map<Place, Page> pages = new HashMap<>();

  Pages(List<Entry> entries) {
    ListMultimap<Place, Piece> pieces = ArrayListMultimap.create();
    for (Entry entry : entries) {
      Passage passage = entry.passage();
      String text = passage.getText();
      int turn = passage.getPageBreak();
      pieces.put(
          new Place(passage.getDocument(), passage.getPage()),
          new Piece(
              entry, entry.runsOn() ? ' ' : '\n', turn == 0 ? text : text.substring(0, turn - 1)));
      if (turn > 0) {
        pieces.put(
            new Place(passage.getDocument(), passage.getPage() + 1),
            new Piece(entry, '\n', text.substring(turn)));
      }
    }
    pieces.keySet().forEach(place -> pages.put(place, page(pieces.get(place))));
  }

  /** For each place where the quote stands verbatim on its page, the passages that it touches. */
  public List<List<Entry>> find(Source source) {
    Page page = pages.get(new Place(source.getDocument(), source.getPage()));
    String quote = source.getQuote();
    List<List<Entry>> places = new ArrayList<>();
    if (page == null || quote.isBlank()) {
      return places;
    }
    for (int at : page.text().find(quote)) {
      Integer first = page.starts().floorKey(at);
      if (first != null) {
        places.add(List.copyOf(page.starts().subMap(first, at + quote.length()).values()));
      }
    }
    return places;
  }

  private static Page page(List<Piece> pieces) {
    StringBuilder text = new StringBuilder();
    NavigableMap<Integer, Entry> starts = new TreeMap<>();
    for (Piece piece : pieces) {
      text.append(piece.gap());
      starts.put(text.length(), piece.entry());
      text.append(piece.text());
    }
    return new Page(new PageText(text.toString()), starts);
  }
}
