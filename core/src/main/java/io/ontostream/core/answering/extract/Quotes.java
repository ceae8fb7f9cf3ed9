package io.ontostream.core.answering.extract;

import com.google.common.base.CharMatcher;
import io.ontostream.core.answering.manuals.Sources;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Hit;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.events.Passage;
import io.ontostream.events.Source;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cuts verbatim quotes. A quote stays on one page, and holds whole sentences where they fit. */
public final class Quotes {
  public static final int MAX_WORDS = 60;

  private Quotes() {}

  /**
   * A passage with as much of what stands beside it as fits, the likelier side first: a condition
   * or a warning is often in the next sentence.
   */
  public static Source around(Entry entry, int answerStart, List<Hit> hits, ManualIndex manuals) {
    Passage passage = entry.passage();
    if (passage.getPageBreak() > 0 || words(passage.getText()) > MAX_WORDS) {
      return within(passage, answerStart);
    }
    String quote = passage.getText();
    Entry first = entry;
    Entry last = entry;
    while (true) {
      int room = MAX_WORDS - words(quote);
      Entry before = fitting(manuals.before(first), first, room);
      Entry after = fitting(manuals.after(last), last, room);
      if (before != null && (after == null || score(before, hits) > score(after, hits))) {
        first = before;
        quote = before.passage().getText() + " " + quote;
      } else if (after != null) {
        last = after;
        quote = quote + " " + after.passage().getText();
      } else {
        return Sources.of(passage, quote);
      }
    }
  }

  /** As much of one passage as fits, from its start where that reaches the answer. */
  public static Source within(Passage passage, int answerStart) {
    String text = passage.getText();
    int turn = passage.getPageBreak();
    boolean nextPage = turn > 0 && answerStart >= turn;
    int start = nextPage ? turn : 0;
    List<String> words =
        List.of(
            text.substring(start, turn > 0 && !nextPage ? turn - 1 : text.length()).split(" ", -1));
    int answer = CharMatcher.is(' ').countIn(text.substring(start, answerStart));
    int from = Math.max(0, Math.min(words.size() - MAX_WORDS, answer - MAX_WORDS / 2));
    String quote = String.join(" ", words.subList(from, Math.min(words.size(), from + MAX_WORDS)));
    return nextPage ? Sources.afterPageBreak(passage, quote) : Sources.of(passage, quote);
  }

  public static int words(String text) {
    return CharMatcher.whitespace().countIn(text) + 1;
  }

  /** Readers of a PDF agree on the order of its prose, but not on that of its forms and tables. */
  private static @Nullable Entry fitting(Optional<Entry> candidate, Entry edge, int room) {
    return candidate
        .filter(
            entry -> {
              Passage next = entry.passage();
              return next.getPageBreak() == 0
                  && Objects.equals(next.getPage(), edge.passage().getPage())
                  && (next.getPage() == null
                      || next.getBlock() == edge.passage().getBlock()
                      || isProse(entry.id() < edge.id() ? next : edge.passage()))
                  && words(next.getText()) <= room;
            })
        .orElse(null);
  }

  private static boolean isProse(Passage earlier) {
    return earlier.getText().matches(".*[.:!?].{0,5}");
  }

  private static double score(Entry entry, List<Hit> hits) {
    return hits.stream()
        .filter(hit -> hit.entry().id() == entry.id())
        .mapToDouble(Hit::score)
        .findFirst()
        .orElse(Double.NEGATIVE_INFINITY);
  }
}
