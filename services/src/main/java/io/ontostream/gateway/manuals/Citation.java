package io.ontostream.gateway.manuals;

import com.google.common.collect.Iterables;
import io.ontostream.events.Passage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where an answer's source says that it stands.
 *
 * @param page from 1, or 0 where it names none
 */
record Citation(int page, String heading, String quote) {
  /** Characters of a passage's text, the end left out. */
  record Mark(int start, int end) {}

  /** The passage to open at, and the quote's part of each passage; none where it is not found. */
  record Place(int passage, Map<Integer, Mark> marks) {}

  /** Of several places with the same words, the one on the cited page and under its heading. */
  Place in(List<Passage> passages) {
    String text = passages.stream().map(Passage::getText).collect(Collectors.joining(" "));
    int[] starts = new int[passages.size() + 1];
    for (int index = 0; index < passages.size(); index++) {
      starts[index + 1] = starts[index] + passages.get(index).getText().length() + 1;
    }
    return IntStream.iterate(
            quote.isBlank() ? -1 : text.indexOf(quote),
            at -> at >= 0,
            at -> text.indexOf(quote, at + quote.length()))
        .boxed()
        .min(Comparator.comparing(at -> misfit(passages.get(passageAt(starts, at)))))
        .map(at -> marked(starts, at))
        .orElseGet(() -> nearest(passages));
  }

  private Place marked(int[] starts, int at) {
    int first = passageAt(starts, at);
    int end = at + quote.length();
    Map<Integer, Mark> marks = new HashMap<>();
    for (int index = first; starts[index] < end; index++) {
      int start = starts[index];
      marks.put(
          index,
          new Mark(Math.max(at, start) - start, Math.min(end, starts[index + 1] - 1) - start));
    }
    return new Place(first, marks);
  }

  private Place nearest(List<Passage> passages) {
    return new Place(
        IntStream.range(0, passages.size())
            .boxed()
            .min(Comparator.comparing(index -> misfit(passages.get(index))))
            .orElseThrow(),
        Map.of());
  }

  private int misfit(Passage passage) {
    Integer first = passage.getPage();
    boolean onThePage =
        first == null
            || page == 0
            || page == first
            || (passage.getPageBreak() > 0 && page == first + 1);
    boolean underTheHeading =
        heading.isEmpty() || heading.equals(Iterables.getLast(passage.getHeadings(), ""));
    return (onThePage ? 0 : 2) + (underTheHeading ? 0 : 1);
  }

  private static int passageAt(int[] starts, int at) {
    int found = Arrays.binarySearch(starts, at);
    return found >= 0 ? found : -found - 2;
  }
}
