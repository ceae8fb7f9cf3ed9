package io.ontostream.core.answering.manuals;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.OperatorName;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Collects each printed line of a PDF with its place and type, in the file's reading order. */
final class PdfPrint extends PDFTextStripper {
  private static final Pattern BOLD = Pattern.compile("(?i)bold|black|heavy|-medi|cmbx");

  /** The share of a page's height, at the top and at the bottom, where running lines stand. */
  private static final double EDGE = 0.14;

  private static final int MOST_DRAWN_ON_A_PAGE = 200_000;

  /** Places and sizes are in points, and y grows downwards. */
  record Print(
      String text,
      int page,
      int left,
      int right,
      int y,
      int size,
      boolean bold,
      boolean nearEdge) {}

  private final List<Print> prints = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private final List<TextPosition> glyphs = new ArrayList<>();

  private final String name;
  private int drawn;

  private PdfPrint(String name) {
    this.name = name;
  }

  static List<Print> read(String name, PDDocument pdf) throws IOException {
    PdfPrint reader = new PdfPrint(name);
    reader.writeText(pdf, Writer.nullWriter());
    return reader.prints;
  }

  @Override
  protected void startPage(PDPage page) {
    Manuals.checkLines(name, prints.size());
    drawn = 0;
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
    super.processOperator(operator, operands);
  }

  /** Compression, or figures that each draw another twice, let a small file print without end. */
  private void countDrawn() {
    if (++drawn > MOST_DRAWN_ON_A_PAGE) {
      throw Manuals.tooLarge(name, "200,000 characters and figures on one page");
    }
  }

  @Override
  protected void writeString(String word, List<TextPosition> positions) {
    text.append(word);
    positions.stream().filter(glyph -> !glyph.getUnicode().isBlank()).forEach(glyphs::add);
  }

  @Override
  protected void writeWordSeparator() {
    text.append(' ');
  }

  @Override
  protected void writeLineSeparator() {
    endLine();
  }

  @Override
  protected void writePageEnd() {
    endLine();
  }

  private void endLine() {
    String words = Block.fold(text.toString());
    if (!words.isEmpty() && !glyphs.isEmpty()) {
      TextPosition middle = glyphs.get(glyphs.size() / 2);
      TextPosition last = glyphs.get(glyphs.size() - 1);
      float height = getCurrentPage().getCropBox().getHeight();
      if (getCurrentPage().getRotation() % 180 != 0) {
        height = getCurrentPage().getCropBox().getWidth();
      }
      float y = middle.getYDirAdj();
      prints.add(
          new Print(
              words,
              getCurrentPageNo(),
              Math.round(glyphs.get(0).getXDirAdj()),
              Math.round(last.getXDirAdj() + last.getWidthDirAdj()),
              Math.round(y),
              Math.round(Math.abs(middle.getYScale())),
              glyphs.stream().filter(PdfPrint::isBold).count() > 0.85 * glyphs.size(),
              y < EDGE * height || y > (1 - EDGE) * height));
    }
    text.setLength(0);
    glyphs.clear();
  }

  private static boolean isBold(TextPosition glyph) {
    String font = glyph.getFont().getName();
    return font != null && BOLD.matcher(font).find();
  }
}
