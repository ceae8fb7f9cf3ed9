package io.ontostream.core.answering.manuals;

import java.awt.geom.Point2D;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;

/** Joins a PDF's glyphs into words, and brings raised and lowered ones to their line. */
final class Glyphs {
  private static final Pattern BOLD = Pattern.compile("(?i)bold|black|heavy|-medi|cmbx");
  private static final Pattern LIGATURE = Pattern.compile("[\\uFB00-\\uFB06]");

  /** In ems: the gaps that make a space, and that end a run of words. */
  private static final double SPACE = 0.15;

  private static final double APART = 0.38;

  /** English has a space in every six characters. TeX and its like draw none. */
  private static final double FEWEST_SPACES = 0.04;

  private static final int LONGEST_SCRIPT = 12;
  private static final int HIGHEST_SCRIPT_POINTS = 30;

  private Glyphs() {}

  /** Runs of words. One ends in a space unless the file leaves bare paper after it. */
  static List<Print> words(List<Print> glyphs) {
    long spaces = glyphs.stream().filter(glyph -> glyph.text().isBlank()).count();
    boolean drawsSpaces = spaces > FEWEST_SPACES * glyphs.size();
    List<Print> runs = new ArrayList<>();
    List<Print> run = new ArrayList<>();
    var text = new StringBuilder();
    for (Print glyph : glyphs) {
      if (Block.fold(glyph.text()).isEmpty()) {
        text.append(run.isEmpty() ? "" : " ");
        continue;
      }
      Print last = run.isEmpty() ? glyph : run.get(run.size() - 1);
      double gap = run.isEmpty() ? 0 : (glyph.left() - last.right()) / last.size();
      boolean bare = gap > SPACE && text.charAt(text.length() - 1) != ' ';
      text.append(bare && !drawsSpaces ? " " : "");
      if (gap > APART
          || (bare && drawsSpaces)
          || gap < -0.6
          || Math.abs(glyph.y() - last.y()) > 0.08 * last.size()
          || Math.abs(glyph.size() - last.size()) > 0.08 * last.size()) {
        end(run, text, runs);
      }
      run.add(glyph);
      text.append(glyph.text());
    }
    end(run, text, runs);
    return levelled(runs);
  }

  static Print print(TextPosition glyph, Frame frame, int order) {
    Matrix matrix = glyph.getTextMatrix();
    Point2D at = frame.place(matrix.getTranslateX(), matrix.getTranslateY());
    double width = glyph.getWidthDirAdj();
    double size = Math.hypot(matrix.getShearX(), matrix.getScaleY());
    String font = glyph.getFont().getName();
    // A Type 3 font has a scale of its own, and its stated size may mean nothing.
    return new Print(
        glyph.getUnicode(),
        at.getX(),
        at.getX() + width,
        at.getY(),
        size > 2 ? size : 10,
        font != null && BOLD.matcher(font).find(),
        order,
        null);
  }

  private static void end(List<Print> run, StringBuilder text, List<Print> runs) {
    if (!run.isEmpty()) {
      var strip = new Strip(run);
      String words =
          LIGATURE
              .matcher(text)
              .replaceAll(found -> Normalizer.normalize(found.group(), Normalizer.Form.NFKC));
      runs.add(
          new Print(
              words,
              strip.left(),
              strip.right(),
              strip.y(),
              run.get(0).size(),
              strip.isBold(),
              run.get(0).order(),
              null));
    }
    run.clear();
    text.setLength(0);
  }

  private static List<Print> levelled(List<Print> runs) {
    NavigableMap<Long, NavigableMap<Double, Print>> lines = new TreeMap<>();
    runs.forEach(
        run ->
            lines.computeIfAbsent(Math.round(run.y()), y -> new TreeMap<>()).put(run.left(), run));
    List<Print> levelled = new ArrayList<>();
    for (Print run : runs) {
      levelled.add(run.text().length() > LONGEST_SCRIPT ? run : levelled(run, lines));
    }
    return levelled;
  }

  private static Print levelled(Print run, NavigableMap<Long, NavigableMap<Double, Print>> lines) {
    double reach = Math.min(HIGHEST_SCRIPT_POINTS, run.size());
    for (var line :
        lines
            .subMap(Math.round(run.y() - reach), true, Math.round(run.y() + reach), true)
            .values()) {
      Map.Entry<Double, Print> before = line.lowerEntry(run.left());
      Map.Entry<Double, Print> after = line.higherEntry(run.left());
      if (before != null && touch(before.getValue(), run)) {
        Print base = before.getValue();
        if (isRaised(run, base)) {
          return run.reading(Scripts.raised(run.text()), base.y());
        } else if (isSmall(run, base) && within((run.y() - base.y()) / base.size(), 0.08, 0.55)) {
          return run.reading(Scripts.lowered(base.text(), run.text()), base.y());
        }
      }
      if (after != null
          && touch(run, after.getValue())
          && isSmall(run, after.getValue())
          && isRaised(run, after.getValue())) {
        return run.reading(Scripts.raised(run.text()), after.getValue().y());
      }
    }
    return run;
  }

  private static boolean isRaised(Print run, Print base) {
    // Some programs raise a power without making it smaller.
    boolean power = Header.isFigure(run.text()) && run.size() <= base.size();
    return (isSmall(run, base) || power) && within((base.y() - run.y()) / base.size(), 0.15, 0.65);
  }

  private static boolean isSmall(Print run, Print base) {
    return within(run.size() / base.size(), 0.45, 0.92);
  }

  private static boolean touch(Print first, Print second) {
    return within(
        (second.left() - first.right()) / Math.max(first.size(), second.size()), -0.3, 0.5);
  }

  private static boolean within(double value, double least, double most) {
    return value >= least && value <= most;
  }
}
