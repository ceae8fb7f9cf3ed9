package io.ontostream.core.answering.search;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A text that is searched for quotes. A manual with no pages is one text of megabytes, so on first
 * use each space is indexed by the few characters that follow it.
 */
final class PageText {
  private static final int KEY_CHARS = 12;

  private final String text;

  /** A key in the upper half of each, and the place of its space in the lower. Sorted. */
  private final Supplier<long[]> spaces = Suppliers.memoize(this::indexSpaces);

  PageText(String text) {
    this.text = text;
  }

  /** Each place where the quote starts, unless it takes only part of a word or a number there. */
  List<Integer> find(String quote) {
    List<Integer> starts = new ArrayList<>();
    int space = quote.indexOf(' ');
    if (space < 0 || space + KEY_CHARS > quote.length()) {
      for (int at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1)) {
        starts.add(at);
      }
    } else {
      long[] sorted = spaces.get();
      long key = key(quote, space);
      int found = Arrays.binarySearch(sorted, key);
      for (int i = found < 0 ? ~found : found;
          i < sorted.length && sorted[i] - (int) sorted[i] == key;
          i++) {
        starts.add((int) sorted[i] - space);
      }
    }
    starts.removeIf(
        at -> !text.startsWith(quote, at) || splitsWord(at) || splitsWord(at + quote.length()));
    return starts;
  }

  /** "5 bar" is not a quote from "15 bar", nor from "1.5 bar". */
  private boolean splitsWord(int at) {
    return at > 0
        && at < text.length()
        && Character.isLetterOrDigit(text.charAt(at))
        && (Character.isLetterOrDigit(text.charAt(at - 1))
            || (Character.isDigit(text.charAt(at)) && ".,-".indexOf(text.charAt(at - 1)) >= 0));
  }

  private long[] indexSpaces() {
    return IntStream.iterate(
            text.indexOf(' '),
            at -> at >= 0 && at + KEY_CHARS <= text.length(),
            at -> text.indexOf(' ', at + 1))
        .mapToLong(at -> key(text, at) | at)
        .sorted()
        .toArray();
  }

  private static long key(String text, int space) {
    return (long) text.substring(space, space + KEY_CHARS).hashCode() << Integer.SIZE;
  }
}
