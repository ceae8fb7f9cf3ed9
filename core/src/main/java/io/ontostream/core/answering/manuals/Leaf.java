package io.ontostream.core.answering.manuals;

import static java.util.Comparator.comparingInt;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;

/** What a page holds in one direction. A sideways table under an upright header makes two. */
record Leaf(int page, double height, List<Strip> strips) {
  static List<Leaf> of(
      int page,
      PDRectangle box,
      List<TextPosition> glyphs,
      List<Line2D> rules,
      Allowance allowance) {
    Map<Frame, List<Print>> directions = new LinkedHashMap<>();
    for (int i = 0; i < glyphs.size(); i++) {
      Matrix matrix = glyphs.get(i).getTextMatrix();
      if (!Frame.isSlanted(matrix)) {
        Frame frame = Frame.of(matrix, box);
        directions
            .computeIfAbsent(frame, first -> new ArrayList<>())
            .add(Glyphs.print(glyphs.get(i), frame, i));
      }
    }
    Frame main =
        directions.entrySet().stream()
            .max(comparingInt(entry -> entry.getValue().size()))
            .map(Map.Entry::getKey)
            .orElse(null);
    if (main == null) {
      return List.of();
    }
    Map<Frame, List<Print>> words = new LinkedHashMap<>();
    directions.forEach((frame, own) -> words.put(frame, Glyphs.words(own)));
    List<Print> tables = new ArrayList<>();
    for (Frame frame : words.keySet()) {
      for (Ruling ruling : Ruling.of(rules, frame)) {
        RuledTable.take(ruling, words, frame, page, allowance)
            .ifPresent(table -> tables.add(placed(table, ruling, frame, main)));
      }
    }
    List<Leaf> leaves = new ArrayList<>();
    words.forEach(
        (frame, own) -> {
          own.addAll(frame.equals(main) ? tables : List.of());
          leaves.add(new Leaf(page, frame.height(), Strip.of(own)));
        });
    return leaves;
  }

  /** A sideways table takes its place among the upright text around it. */
  private static Print placed(Print table, Ruling ruling, Frame own, Frame main) {
    var box = new Rectangle2D.Double();
    box.setFrameFromDiagonal(
        main.place(table.left(), table.y(), own), main.place(table.right(), ruling.bottom(), own));
    return new Print(
        table.text(),
        box.x,
        box.getMaxX(),
        box.y + table.size(),
        table.size(),
        false,
        table.order(),
        table.table());
  }
}
