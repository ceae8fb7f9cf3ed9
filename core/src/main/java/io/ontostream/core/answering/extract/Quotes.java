package io.ontostream.core.answering.extract;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import com.google.common.base.CharMatcher;
import io.ontostream.core.answering.manuals.Sources;
import io.ontostream.core.answering.scope.Scope;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.events.Passage;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Cuts verbatim quotes. A quote stays on one page, and holds whole sentences where they fit. */
public final class Quotes {
  public static final int MAX_WORDS = 60;

  private Quotes() {}

  /**
   * The quotes for some passages, the best one's first. That has as much of what stands beside it
   * as fits, the likelier side first: a condition or a warning is often in the next sentence.
   */
  public static List<Source> of(Entry best, int answerStart, Set<Entry> passages, Reading reading) {
    Map<Entry, Double> scores = new HashMap<>();
    reading.hits().forEach(hit -> scores.put(hit.entry(), hit.score()));
    Set<Entry> left = new TreeSet<>(comparingInt(Entry::id));
    left.addAll(passages);
    Comparator<Entry> likelier =
        comparing((Entry entry) -> passages.contains(entry))
            .thenComparing(entry -> scores.getOrDefault(entry, 0.0));
    // The rows beside a row are other codes' and other parts', and would only mislead.
    Predicate<Entry> welcome =
        entry ->
            passages.contains(entry)
                || (!entry.isRow()
                    && !best.isRow()
                    && !reading.index().codes().explainsOne(entry)
                    && reading.standing(reading.whole(entry)) != Scope.Standing.FOREIGN);
    List<Source> sources =
        new ArrayList<>(
            List.of(grown(best, answerStart, welcome, likelier, left, reading.index())));
    while (!left.isEmpty()) {
      sources.add(
          grown(left.iterator().next(), 0, left::contains, likelier, left, reading.index()));
    }
    return sources;
  }

  /** Takes what it quotes out of {@code left}. */
  private static Source grown(
      Entry entry,
      int answerStart,
      Predicate<Entry> welcome,
      Comparator<Entry> likelier,
      Set<Entry> left,
      ManualIndex manuals) {
    Passage passage = entry.passage();
    left.remove(entry);
    if (passage.getPageBreak() > 0 || words(passage.getText()) > MAX_WORDS) {
      return within(passage, answerStart);
    }
    String quote = passage.getText();
    Entry first = entry;
    Entry last = entry;
    while (true) {
      int room = MAX_WORDS - words(quote);
      Entry before = fitting(manuals.before(first).filter(welcome), first, room);
      Entry after = fitting(manuals.after(last).filter(welcome), last, room);
      if (before != null && (after == null || likelier.compare(before, after) > 0)) {
        first = before;
        quote = before.passage().getText() + " " + quote;
      } else if (after != null) {
        last = after;
        quote = quote + " " + after.passage().getText();
      } else {
        return Sources.of(passage, quote);
      }
      left.removeAll(List.of(first, last));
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
}
