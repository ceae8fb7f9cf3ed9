package io.ontostream.core.answering.manuals;

import java.awt.geom.Line2D;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.OperatorName;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Has PDFBox run through each page, and collects the glyphs and the rules that it draws. */
final class PdfPrint extends PDFTextStripper {
  private static final int MOST_DRAWN_ON_A_PAGE = 200_000;

  private final List<Leaf> leaves = new ArrayList<>();
  private final String name;
  private final Allowance allowance;
  private Pen pen = new Pen();
  private int drawn;
  private int prints;

  private PdfPrint(String name, Allowance allowance) {
    this.name = name;
    this.allowance = allowance;
    setShouldSeparateByBeads(false);
  }

  static List<Leaf> read(String name, PDDocument pdf, Allowance allowance) throws IOException {
    var reader = new PdfPrint(name, allowance);
    reader.writeText(pdf, Writer.nullWriter());
    return reader.leaves;
  }

  @Override
  protected void startPage(PDPage page) {
    drawn = 0;
    pen = new Pen();
  }

  @Override
  protected void processTextPosition(TextPosition glyph) {
    countDrawn();
    super.processTextPosition(glyph);
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    if (operator.getName().equals(OperatorName.DRAW_OBJECT)) {
      countDrawn();
    }
    pen.follow(operator.getName(), operands, getGraphicsState().getCurrentTransformationMatrix());
    super.processOperator(operator, operands);
  }

  /** Compression, or figures that each draw another twice, let a small file print without end. */
  private void countDrawn() {
    if (++drawn > MOST_DRAWN_ON_A_PAGE) {
      throw Manuals.tooLarge(name, "200,000 characters and figures on one page");
    }
  }

  @Override
  protected void writePage() {
    PDRectangle box = getCurrentPage().getCropBox();
    List<Line2D> rules = pen.rules(box);
    List<TextPosition> glyphs = charactersByArticle.stream().flatMap(List::stream).toList();
    for (Leaf leaf : Leaf.of(getCurrentPageNo(), box, glyphs, rules, allowance)) {
      leaves.add(leaf);
      prints += leaf.strips().stream().mapToInt(strip -> strip.prints().size()).sum();
    }
    Manuals.checkLines(name, prints);
  }
}
