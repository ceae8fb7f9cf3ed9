package io.ontostream.core.answering.manuals;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Cuts a page into the regions that are read one after another, each from the top down. */
final class Columns {
  private static final int DEEPEST = 6;
  private static final int GUTTERS_TRIED = 8;

  /** In points. */
  private static final int NARROWEST_COLUMN = 60;

  /**
   * @param shift how far to the right of the first column it starts
   * @param narrow whether it is a column, with a right margin of its own
   */
  record Region(List<Strip> strips, double shift, boolean narrow) {}

  private record Cut(int from, int to, Gutter gutter) {}

  private Columns() {}

  static List<Region> of(List<Strip> strips) {
    List<Region> regions = new ArrayList<>();
    cut(new Region(strips, 0, false), DEEPEST, regions);
    return regions;
  }

  private static void cut(Region region, int depth, List<Region> regions) {
    List<Strip> strips = region.strips;
    Optional<Cut> longest =
        depth == 0
            ? Optional.empty()
            : gutters(strips)
                .flatMap(gutter -> cuts(strips, gutter).stream())
                .max(comparingInt(cut -> cut.to - cut.from));
    if (longest.isEmpty()) {
      regions.addAll(strips.isEmpty() ? List.of() : List.of(region));
      return;
    }
    Cut cut = longest.get();
    List<Strip> left = cut.gutter.left(strips.subList(cut.from, cut.to));
    List<Strip> right = cut.gutter.right(strips.subList(cut.from, cut.to));
    Stream.of(
            new Region(strips.subList(0, cut.from), region.shift, region.narrow),
            new Region(left, region.shift, true),
            new Region(right, region.shift + Strip.left(right) - Strip.left(left), true),
            new Region(strips.subList(cut.to, strips.size()), region.shift, region.narrow))
        .forEach(part -> cut(part, depth - 1, regions));
  }

  /** The places where most lines start, other than the left margin. */
  private static Stream<Gutter> gutters(List<Strip> strips) {
    double margin = Strip.left(strips);
    return strips.stream()
        .flatMap(strip -> strip.prints().stream())
        .filter(print -> print.left() > margin + NARROWEST_COLUMN)
        .collect(groupingBy(print -> Math.round(print.left()), TreeMap::new, counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<Long, Long>comparingByValue().reversed())
        .limit(GUTTERS_TRIED)
        .map(Map.Entry::getKey)
        .sorted()
        .map(Gutter::new);
  }

  private static List<Cut> cuts(List<Strip> strips, Gutter gutter) {
    List<Cut> cuts = new ArrayList<>();
    for (int from = 0, to = 0; to <= strips.size(); to++) {
      if (to == strips.size() || gutter.isCrossedBy(strips.get(to))) {
        cuts.addAll(cuts(strips, from, to, gutter));
        from = to + 1;
      }
    }
    return cuts;
  }

  /** Within a stretch that leaves the gutter free, and so is columns or a table. */
  private static List<Cut> cuts(List<Strip> strips, int from, int to, Gutter gutter) {
    List<Cut> bands =
        bands(strips, from, to, gutter).stream()
            .filter(band -> gutter.parts(band(strips, band)))
            .toList();
    if (bands.isEmpty()) {
      return bands;
    }
    // A table is drawn row by row, so it makes many bands, each with a cell or two of prose.
    boolean few =
        bands.size() <= 2 && bands.stream().allMatch(band -> gutter.partsProse(band(strips, band)));
    List<Cut> drawn =
        bands.stream()
            .filter(
                band ->
                    gutter.isDrawnSideBySide(band(strips, band))
                        && (few || gutter.partsLongText(band(strips, band), bands.size() > 2)))
            .toList();
    var whole = new Cut(bands.get(0).from, to, gutter);
    return drawn.isEmpty() && gutter.partsFlowingText(band(strips, whole)) ? List.of(whole) : drawn;
  }

  /** A band ends where all above it is drawn before anything below it. */
  private static List<Cut> bands(List<Strip> strips, int from, int to, Gutter gutter) {
    boolean[] opens = DrawingOrder.afresh(strips.subList(from, to));
    List<Cut> bands = new ArrayList<>();
    for (int start = from, end = from + 1; end <= to; end++) {
      // Where the right column is the longer, it ends in lines that have nothing beside them.
      if (end == to
          || (opens[end - from] && !gutter.left(strips.subList(end, end + 1)).isEmpty())) {
        bands.add(new Cut(start, end, gutter));
        start = end;
      }
    }
    return bands;
  }

  private static List<Strip> band(List<Strip> strips, Cut cut) {
    return strips.subList(cut.from, cut.to);
  }
}
