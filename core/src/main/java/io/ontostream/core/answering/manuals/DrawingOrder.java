package io.ontostream.core.answering.manuals;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What the order in which a page is drawn tells: most programs finish a cell or a column first. */
final class DrawingOrder {
  private DrawingOrder() {}

  /** For each strip, whether all above it is drawn before any of it or of those below. */
  static boolean[] afresh(List<Strip> strips) {
    int[] earliest = new int[strips.size() + 1];
    earliest[strips.size()] = Integer.MAX_VALUE;
    for (int i = strips.size() - 1; i >= 0; i--) {
      earliest[i] = Math.min(orders(strips.get(i)).min().orElseThrow(), earliest[i + 1]);
    }
    boolean[] after = new boolean[strips.size()];
    for (int i = 0, latest = -1; i < after.length; i++) {
      after[i] = latest < earliest[i];
      latest = Math.max(latest, orders(strips.get(i)).max().orElseThrow());
    }
    return after;
  }

  /**
   * Where blocks of text stand side by side and are no table, each is read whole, as it is drawn.
   */
  static List<Strip> unspliced(List<Strip> strips) {
    boolean[] opens = afresh(strips);
    List<Strip> read = new ArrayList<>();
    for (int start = 0, end = 1; end <= strips.size(); end++) {
      if (end == strips.size() || opens[end]) {
        List<Strip> band = strips.subList(start, end);
        boolean beside =
            band.size() > 1 && band.stream().anyMatch(strip -> strip.prints().size() > 1);
        read.addAll(beside ? asDrawn(band) : band);
        start = end;
      }
    }
    return read;
  }

  private static List<Strip> asDrawn(List<Strip> band) {
    List<Strip> drawn = new ArrayList<>();
    Print last = null;
    for (Print print :
        band.stream()
            .flatMap(strip -> strip.prints().stream())
            .sorted(comparingInt(Print::order))
            .toList()) {
      if (last == null
          || print.left() < last.left()
          || Math.abs(print.y() - last.y()) > Strip.SAME_BASELINE * print.size()) {
        drawn.add(new Strip(new ArrayList<>()));
      }
      drawn.get(drawn.size() - 1).prints().add(print);
      last = print;
    }
    return drawn;
  }

  private static IntStream orders(Strip strip) {
    return strip.prints().stream().mapToInt(Print::order);
  }
}
