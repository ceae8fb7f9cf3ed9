package io.ontostream.core.answering.manuals;

import io.ontostream.core.answering.manuals.RunningLines.Edge;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** Reads a PDF by where its words stand, since the file says nothing of paragraphs or tables. */
final class PdfBlocks {
  private static final int MAX_PAGES = 5000;
  private static final int FEWEST_CHARS_A_PAGE = 10;

  /** The share of a page's height, at the top and at the bottom, where running lines stand. */
  private static final double EDGE = 0.14;

  /** In points. */
  private static final int SAME_HEIGHT = 4;

  private PdfBlocks() {}

  static List<Block> read(String name, byte[] content) {
    try (PDDocument pdf = Loader.loadPDF(content)) {
      int pages = pdf.getNumberOfPages();
      if (pages > MAX_PAGES) {
        throw Manuals.tooLarge(name, "5,000 pages");
      }
      var allowance = new Allowance(name);
      List<Leaf> leaves = PdfPrint.read(name, pdf, allowance);
      var running =
          new RunningLines(
              leaves.stream()
                  .flatMap(
                      leaf ->
                          indices(leaf).filter(i -> isAtEdge(leaf, i)).mapToObj(i -> edge(leaf, i)))
                  .toList(),
              pages);
      List<Leaf> bodies = leaves.stream().map(leaf -> body(leaf, running)).toList();
      if (bodies.stream()
              .flatMap(leaf -> leaf.strips().stream())
              .mapToLong(strip -> strip.text().length())
              .sum()
          <= (long) FEWEST_CHARS_A_PAGE * pages) {
        throw Manuals.unreadable(
            name, "The PDF holds no text, so it is probably scanned. Run OCR on it first.");
      }
      List<Block> blocks = new ArrayList<>(Paragraphs.of(PdfLines.of(bodies, allowance)));
      blocks.addAll(running.blocks());
      return blocks;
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

  private static Leaf body(Leaf leaf, RunningLines running) {
    return new Leaf(
        leaf.page(),
        leaf.height(),
        indices(leaf)
            .filter(i -> !(isAtEdge(leaf, i) && running.takes(edge(leaf, i))))
            .mapToObj(leaf.strips()::get)
            .toList());
  }

  /** A table's header may stand at the top of every page too, and is told by the row below it. */
  private static boolean isAtEdge(Leaf leaf, int index) {
    List<Strip> strips = leaf.strips();
    Strip strip = strips.get(index);
    boolean inTable =
        IntStream.of(index - 1, index + 1)
            .filter(i -> i >= 0 && i < strips.size())
            .mapToObj(strips::get)
            .anyMatch(
                next ->
                    Math.abs(next.y() - strip.y()) < 2.5 * strip.size()
                        && strip.prints().size() > (strip.isBold() ? 1 : 2)
                        && next.prints().size() == strip.prints().size());
    return (strip.y() < EDGE * leaf.height() || strip.y() > (1 - EDGE) * leaf.height()) && !inTable;
  }

  private static Edge edge(Leaf leaf, int index) {
    Strip strip = leaf.strips().get(index);
    // Counted from the nearer edge, so that landscape pages share the place of portrait ones.
    double y = strip.y() < leaf.height() / 2 ? strip.y() : strip.y() - leaf.height();
    return new Edge(leaf.page(), (int) (y / SAME_HEIGHT), strip.text());
  }

  private static IntStream indices(Leaf leaf) {
    return IntStream.range(0, leaf.strips().size());
  }
}
