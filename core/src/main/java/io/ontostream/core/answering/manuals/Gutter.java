package io.ontostream.core.answering.manuals;

import static java.util.Comparator.comparingInt;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** White space down a page, which ends at an x. It may part columns of prose, or of a table. */
record Gutter(double x) {
  /** In points. */
  private static final double SLACK = 2;

  private static final double NARROWEST = 6;

  /** A table's row seldom has so many lines, nor its cell so many words in a line. */
  private static final int LONG_TEXT_LINES = 9;

  private static final int PROSE_WORDS = 4;

  boolean isCrossedBy(Strip strip) {
    return strip.prints().stream()
        .anyMatch(print -> isLeft(print) && print.right() > x - NARROWEST);
  }

  List<Strip> left(List<Strip> strips) {
    return side(strips, this::isLeft);
  }

  List<Strip> right(List<Strip> strips) {
    return side(strips, print -> !isLeft(print));
  }

  boolean parts(List<Strip> band) {
    return !left(band).isEmpty() && Math.abs(Strip.left(right(band)) - x) <= SLACK;
  }

  boolean partsProse(List<Strip> band) {
    return isProse(left(band)) && isProse(right(band));
  }

  /**
   * Long prose beside anything that does not keep line with it, as a table's names would.
   *
   * @param amongRows whether it may be one tall row of a table, so that both sides must be long
   */
  boolean partsLongText(List<Strip> band, boolean amongRows) {
    List<Strip> left = left(band);
    List<Strip> right = right(band);
    int shorter = Math.min(left.size(), right.size());
    int longer = Math.max(left.size(), right.size());
    boolean inLine = shorter > 2 && band.size() == longer;
    return (amongRows ? shorter : longer) >= LONG_TEXT_LINES
        && (partsProse(band) || (!inLine && (isProse(left) || isProse(right))));
  }

  /** Whether the file draws one side and then the other, but for a caption or the like. */
  boolean isDrawnSideBySide(List<Strip> band) {
    List<Print> drawn =
        band.stream()
            .flatMap(strip -> strip.prints().stream())
            .sorted(comparingInt(Print::order))
            .toList();
    long turns =
        IntStream.range(1, drawn.size())
            .filter(i -> isLeft(drawn.get(i)) != isLeft(drawn.get(i - 1)))
            .count();
    return turns <= 1 + band.size() / LONG_TEXT_LINES;
  }

  /**
   * For a file that is drawn across both columns line by line. Sentences run on down each side, and
   * do not start on the same lines, as the cells of a row do.
   */
  boolean partsFlowingText(List<Strip> band) {
    List<Strip> left = left(band);
    List<Strip> right = right(band);
    if (!partsProse(band) || !flows(left) || !flows(right)) {
      return false;
    }
    List<Strip> starts =
        IntStream.range(1, left.size())
            .filter(i -> !left.get(i).prints().get(0).startsSmall() && endsParagraph(left, i - 1))
            .mapToObj(left::get)
            .toList();
    long shared =
        starts.stream()
            .filter(
                start ->
                    right.stream()
                        .anyMatch(
                            line ->
                                Math.abs(line.y() - start.y()) < SLACK
                                    && !line.prints().get(0).startsSmall()))
            .count();
    return starts.isEmpty() || shared < 0.7 * starts.size();
  }

  private boolean endsParagraph(List<Strip> lines, int index) {
    Strip line = lines.get(index);
    return line.text().endsWith(".")
        || line.right() - line.left() < 0.6 * (x - line.left())
        || lines.get(index + 1).y() - line.y() > 1.5 * line.size();
  }

  private static boolean flows(List<Strip> side) {
    return 4 * side.stream().filter(line -> line.prints().get(0).startsSmall()).count()
            >= side.size()
        && side.stream().anyMatch(line -> line.text().contains("."));
  }

  private static boolean isProse(List<Strip> side) {
    long wordy =
        side.stream()
            .filter(
                line ->
                    line.prints().stream()
                        .anyMatch(
                            print -> CharMatcher.is(' ').countIn(print.text()) + 1 >= PROSE_WORDS))
            .count();
    return side.size() > 1 && 3 * wordy > side.size();
  }

  private boolean isLeft(Print print) {
    return print.left() < x - SLACK;
  }

  private static List<Strip> side(List<Strip> strips, Predicate<Print> own) {
    return strips.stream()
        .map(strip -> strip.prints().stream().filter(own).toList())
        .filter(prints -> !prints.isEmpty())
        .map(Strip::new)
        .toList();
  }
}
