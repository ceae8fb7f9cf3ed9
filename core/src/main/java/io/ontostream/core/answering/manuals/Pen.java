package io.ontostream.core.answering.manuals;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/** Follows a page's path operators, for the level and upright lines that may rule a table. */
final class Pen {
  /** In points. A filled shape that is thicker is shading. */
  static final double THICKEST_RULE = 3;

  /** More lines than this are a drawing, and any table beside it is found by its alignment. */
  private static final int MOST_LINES = 20_000;

  private final List<Line2D> rules = new ArrayList<>();
  private final List<List<Point2D>> path = new ArrayList<>();
  private int points;

  void follow(String operator, List<COSBase> operands, Matrix place) {
    switch (operator) {
      case "m", "c", "v", "y" -> add(true, place, number(operands, 2), number(operands, 1));
      case "l" -> add(false, place, number(operands, 2), number(operands, 1));
      case "re" -> {
        float x = number(operands, 4);
        float y = number(operands, 3);
        add(true, place, x, y);
        add(false, place, x + number(operands, 2), y);
        add(false, place, x + number(operands, 2), y + number(operands, 1));
        add(false, place, x, y + number(operands, 1));
        close();
      }
      case "h" -> close();
      case "s", "b", "b*" -> {
        close();
        stroke();
      }
      case "S", "B", "B*" -> stroke();
      case "f", "F", "f*" -> fill();
      case "n" -> clear();
      default -> {}
    }
  }

  /** From the lower left corner of what is shown of the page, as glyphs are placed. */
  List<Line2D> rules(PDRectangle box) {
    double x = box.getLowerLeftX();
    double y = box.getLowerLeftY();
    return rules.size() >= MOST_LINES
        ? List.of()
        : rules.stream()
            .<Line2D>map(
                rule ->
                    new Line2D.Double(
                        rule.getX1() - x, rule.getY1() - y, rule.getX2() - x, rule.getY2() - y))
            .toList();
  }

  private void add(boolean lifted, Matrix place, float x, float y) {
    if (points++ < MOST_LINES) {
      if (lifted || path.isEmpty()) {
        path.add(new ArrayList<>());
      }
      path.get(path.size() - 1).add(place.transformPoint(x, y));
    }
  }

  private void close() {
    if (!path.isEmpty() && points++ < MOST_LINES) {
      List<Point2D> last = path.get(path.size() - 1);
      last.add(last.get(0));
    }
  }

  private void stroke() {
    for (List<Point2D> part : path) {
      for (int i = 1; i < part.size(); i++) {
        keep(List.of(part.get(i - 1), part.get(i)));
      }
    }
    clear();
  }

  /** Word and browsers draw borders as thin filled shapes. */
  private void fill() {
    path.forEach(this::keep);
    clear();
  }

  private void keep(List<Point2D> shape) {
    var box = new Rectangle2D.Double(shape.get(0).getX(), shape.get(0).getY(), 0, 0);
    shape.forEach(box::add);
    boolean level = box.height <= THICKEST_RULE;
    if (level != (box.width <= THICKEST_RULE) && rules.size() < MOST_LINES) {
      rules.add(
          level
              ? new Line2D.Double(box.x, box.getCenterY(), box.getMaxX(), box.getCenterY())
              : new Line2D.Double(box.getCenterX(), box.y, box.getCenterX(), box.getMaxY()));
    }
  }

  private void clear() {
    path.clear();
    points = 0;
  }

  private static float number(List<COSBase> operands, int fromEnd) {
    int index = operands.size() - fromEnd;
    return index >= 0 && operands.get(index) instanceof COSNumber number ? number.floatValue() : 0;
  }
}
