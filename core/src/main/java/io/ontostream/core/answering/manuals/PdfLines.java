package io.ontostream.core.answering.manuals;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.ontostream.core.answering.manuals.PdfPrint.Print;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** A PDF's lines, judged against its body text: larger or bolder print makes a heading. */
final class PdfLines {
  private static final int MAX_PAGES = 5000;
  private static final int FEWEST_CHARS_A_PAGE = 10;
  private static final int SAME_HEIGHT = 4;
  private static final int UNNUMBERED_LEVEL = 8;

  private final List<Print> prints;
  private final int bodySize;
  private final int margin;
  private final double lineSpacing;

  private PdfLines(List<Print> prints) {
    this.prints = prints;
    bodySize = commonest(prints, Print::size);
    margin =
        prints.stream()
            .map(Print::right)
            .sorted()
            .skip(prints.size() * 9L / 10)
            .findFirst()
            .orElseThrow();
    lineSpacing = lineSpacing();
  }

  static List<Line> read(String name, byte[] content) {
    try (PDDocument pdf = Loader.loadPDF(content)) {
      int pages = pdf.getNumberOfPages();
      if (pages > MAX_PAGES) {
        throw Manuals.tooLarge(name, "5,000 pages");
      }
      List<Print> prints = PdfPrint.read(name, pdf);
      List<Line> lines = prints.isEmpty() ? List.of() : new PdfLines(prints).lines(pages);
      if (lines.stream().mapToInt(line -> line.text().length()).sum()
          <= FEWEST_CHARS_A_PAGE * pages) {
        throw Manuals.unreadable(
            name, "The PDF holds no text, so it is probably scanned. Run OCR on it first.");
      }
      return lines;
    } catch (InvalidPasswordException e) {
      throw Manuals.unreadable(name, "The PDF is encrypted. Save a copy with no password.");
    } catch (UnusableInputException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      // PDFBox meets some damage only as a missing or an endlessly nested object.
      String reason = e instanceof IOException ? ": " + e.getMessage() : ".";
      throw Manuals.unreadable(name, "This is not a PDF, or it is damaged" + reason);
    }
  }

  private List<Line> lines(int pages) {
    List<Line> lines = new ArrayList<>();
    Map<Integer, List<Line>> edges = new HashMap<>();
    for (int i = 0; i < prints.size(); i++) {
      Print print = prints.get(i);
      Print above = prints.get(Math.max(0, i - 1));
      boolean spaced =
          print.page() == above.page()
              && Math.abs(print.y() - above.y()) > 1.25 * lineSpacing * print.size();
      boolean full = print.right() > 0.8 * margin;
      Line line =
          new Line(
              print.text(), print.page(), level(print), spaced, full, print.left() / 5, List.of());
      lines.add(line);
      if (print.nearEdge()) {
        edges.computeIfAbsent(print.y() / SAME_HEIGHT, height -> new ArrayList<>()).add(line);
      }
    }
    return RunningLines.without(lines, edges.values(), pages);
  }

  private int level(Print print) {
    boolean large = print.size() > bodySize * 1.15;
    if (!large && !print.bold()) {
      return 0;
    }
    int depth = Line.sectionDepth(print.text());
    if (depth > 0) {
      return depth + 1;
    }
    return print.size() > bodySize * 1.4 ? 1 : large ? UNNUMBERED_LEVEL - 1 : UNNUMBERED_LEVEL;
  }

  /** The usual distance between the lines of a paragraph, as a multiple of the font's size. */
  private double lineSpacing() {
    List<Integer> drops = new ArrayList<>();
    for (int i = 1; i < prints.size(); i++) {
      Print print = prints.get(i);
      int drop = print.y() - prints.get(i - 1).y();
      if (print.size() == bodySize && drop > 0 && Character.isLowerCase(print.text().charAt(0))) {
        drops.add(drop);
      }
    }
    return drops.isEmpty() ? 1.2 : (double) commonest(drops, drop -> drop) / Math.max(1, bodySize);
  }

  private static <T> int commonest(List<T> items, ToIntFunction<T> measure) {
    Multiset<Integer> counts = HashMultiset.create();
    items.forEach(item -> counts.add(measure.applyAsInt(item)));
    return counts.elementSet().stream()
        .sorted()
        .max(Comparator.comparingInt(counts::count))
        .orElseThrow();
  }
}
