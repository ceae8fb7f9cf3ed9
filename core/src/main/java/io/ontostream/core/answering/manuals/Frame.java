package io.ontostream.core.answering.manuals;

import java.awt.geom.Point2D;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/** A page, turned by quarters so that text of one direction is upright, with y downwards. */
record Frame(int cos, int sin, double pageWidth, double pageHeight) {
  /** In radians. A scan's text layer may lean a little; a watermark leans a lot. */
  private static final double MOST_LEAN = 0.2;

  static Frame of(Matrix text, PDRectangle page) {
    double angle = Math.round(angle(text) / (Math.PI / 2)) * Math.PI / 2;
    return new Frame(
        (int) Math.round(Math.cos(angle)),
        (int) Math.round(Math.sin(angle)),
        page.getWidth(),
        page.getHeight());
  }

  static boolean isSlanted(Matrix text) {
    return Math.abs(Math.IEEEremainder(angle(text), Math.PI / 2)) > MOST_LEAN;
  }

  private static double angle(Matrix text) {
    return Math.atan2(text.getShearY(), text.getScaleX());
  }

  double height() {
    return cos == 0 ? pageWidth : pageHeight;
  }

  /** Where a point of the PDF's own, from the lower left corner, comes to stand. */
  Point2D place(double x, double y) {
    double across = x - pageWidth / 2;
    double up = y - pageHeight / 2;
    double width = cos == 0 ? pageHeight : pageWidth;
    return new Point2D.Double(
        across * cos + up * sin + width / 2, across * sin - up * cos + height() / 2);
  }

  /** Where a point of another frame of the same page comes to stand. */
  Point2D place(double x, double y, Frame from) {
    double along = x - (from.cos == 0 ? pageHeight : pageWidth) / 2;
    double down = y - from.height() / 2;
    return place(
        along * from.cos + down * from.sin + pageWidth / 2,
        along * from.sin - down * from.cos + pageHeight / 2);
  }
}
