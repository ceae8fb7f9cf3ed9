package io.ontostream.core.answering.manuals;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.ontostream.core.answering.manuals.Columns.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A PDF's lines, judged against its body text: larger or bolder print makes a heading. */
final class PdfLines {
  private static final int UNNUMBERED_LEVEL = 8;

  /** The width of a character, in points. */
  private static final int CHARACTER = 5;

  /** The share of the way to the right margin that a line must go for the next to continue it. */
  private static final double FULL = 0.8;

  private static final double FULL_IN_A_COLUMN = 0.72;

  private final List<Line> lines = new ArrayList<>();
  private final Allowance allowance;
  private final long bodySize;
  private final double margin;

  /** The usual distance between the lines of a paragraph, in points. */
  private final double lineSpacing;

  private PdfLines(List<List<Strip>> regions, Allowance allowance) {
    this.allowance = allowance;
    List<Strip> strips = regions.stream().flatMap(List::stream).toList();
    bodySize = commonest(strips.stream().mapToDouble(Strip::size), 1);
    margin =
        strips.stream()
            .mapToDouble(Strip::right)
            .sorted()
            .skip(strips.size() * 9L / 10)
            .findFirst()
            .orElse(0);
    lineSpacing =
        commonest(regions.stream().flatMapToDouble(this::drops), Math.round(1.2 * bodySize));
  }

  static List<Line> of(List<Leaf> leaves, Allowance allowance) {
    List<List<Region>> regions = leaves.stream().map(leaf -> Columns.of(leaf.strips())).toList();
    var reader =
        new PdfLines(
            regions.stream().flatMap(List::stream).map(Region::strips).toList(), allowance);
    for (int i = 0; i < leaves.size(); i++) {
      for (Region region : regions.get(i)) {
        reader.add(region, leaves.get(i).page());
      }
    }
    return reader.lines;
  }

  private void add(Region region, int page) {
    List<Strip> strips = region.strips();
    Line last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
    double left = Strip.left(strips);
    double full =
        region.narrow()
            ? left
                + FULL_IN_A_COLUMN
                    * (strips.stream().mapToDouble(Strip::right).max().orElse(0) - left)
            : FULL * margin;
    int start = 0;
    for (var table :
        AlignedTables.in(strips, page, last != null && last.table() != null, allowance)
            .entrySet()) {
      addText(strips.subList(start, table.getKey()), page, full, region.shift());
      lines.add(Line.of(table.getValue().grid(), page));
      start = table.getValue().end();
    }
    addText(strips.subList(start, strips.size()), page, full, region.shift());
  }

  private void addText(List<Strip> printed, int page, double full, double shift) {
    List<Strip> strips = DrawingOrder.unspliced(printed);
    for (int i = 0; i < strips.size(); i++) {
      Strip strip = strips.get(i);
      boolean spaced =
          i == 0
              ? opensParagraph(strip, page, shift)
              : Math.abs(strip.y() - strips.get(i - 1).y())
                  > 1.25 * lineSpacing * strip.size() / bodySize;
      add(strip, page, spaced, strip.right() > full, shift);
    }
  }

  /** A sentence may run on from the foot of one column to the head of the next. */
  private boolean opensParagraph(Strip first, int page, double shift) {
    Line last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
    return last != null
        && last.page() == page
        && !first.prints().get(0).startsSmall()
        && (shift == 0 || last.text().endsWith("."));
  }

  private void add(Strip strip, int page, boolean spaced, boolean full, double shift) {
    var words = new Strip(strip.prints().stream().filter(print -> print.table() == null).toList());
    if (!words.prints().isEmpty()) {
      int indent = (int) (words.left() - shift) / CHARACTER;
      lines.add(new Line(words.text(), page, level(words), spaced, full, indent, null));
    }
    for (Print print : strip.prints()) {
      if (print.table() != null) {
        lines.add(Line.of(print.table(), page));
      }
    }
  }

  private int level(Strip strip) {
    long size = Math.round(strip.size());
    boolean large = size > bodySize * 1.15;
    if (!large && !strip.isBold()) {
      return 0;
    }
    int depth = Line.sectionDepth(strip.text());
    if (depth > 0) {
      return depth + 1;
    }
    return size > bodySize * 1.4 ? 1 : large ? UNNUMBERED_LEVEL - 1 : UNNUMBERED_LEVEL;
  }

  /** The distance to each line of body text that goes on with a sentence. */
  private DoubleStream drops(List<Strip> strips) {
    return IntStream.range(1, strips.size())
        .filter(
            i ->
                Math.round(strips.get(i).size()) == bodySize
                    && strips.get(i).prints().get(0).startsSmall())
        .mapToDouble(i -> strips.get(i).y() - strips.get(i - 1).y());
  }

  private static long commonest(DoubleStream values, long otherwise) {
    Multiset<Long> counts = HashMultiset.create();
    values.forEach(value -> counts.add(Math.round(value)));
    return counts.elementSet().stream()
        .sorted()
        .max(Comparator.comparingInt(counts::count))
        .orElse(otherwise);
  }
}
