package io.ontostream.core.answering.manuals;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import com.google.common.io.Files;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Passage;
import java.util.List;
import java.util.Locale;

/** Reads a manual into passages. */
public final class Manuals {
  /** Raise this when reading or embedding changes, so that stored passages are made again. */
  public static final int VERSION = 8;

  public static final int MAX_BYTES = 64 << 20;
  public static final int MAX_PASSAGES = 100_000;
  private static final int MAX_LINES = 1_000_000;

  private static final ImmutableSet<String> KINDS =
      ImmutableSet.of(
          "pdf",
          "docx",
          "html",
          "htm",
          "xhtml",
          "md",
          "markdown",
          "txt",
          "text",
          "xlsx",
          "xlsm",
          "csv",
          "tsv");

  private Manuals() {}

  /**
   * The passages of a manual, in order, with no vectors yet.
   *
   * @throws UnusableInputException if it is scanned, encrypted, damaged, too large or of an unknown
   *     kind
   */
  public static List<Passage> read(String name, byte[] content) {
    check(name, content.length);
    List<Block> blocks =
        switch (kind(name)) {
          case "pdf" -> PdfBlocks.read(name, content);
          case "docx" -> DocxBlocks.read(name, content);
          case "xlsx", "xlsm" -> XlsxBlocks.read(name, content);
          case "csv", "tsv" -> CsvBlocks.read(name, text(name, content));
          case "html", "htm", "xhtml" -> HtmlBlocks.read(name, content);
          case "md", "markdown" -> TextLines.markdown(name, text(name, content));
          default -> TextLines.plain(name, text(name, content));
        };
    List<Passage> passages = PassageCutter.passages(name, blocks);
    if (passages.isEmpty()) {
      throw unreadable(name, "It holds no text.");
    }
    return passages;
  }

  /** Refuses a manual that is too large or of an unknown kind, before it is read. */
  public static void check(String name, long bytes) {
    if (!KINDS.contains(kind(name))) {
      throw unreadable(
          name, "This kind of file is not read. Use PDF, DOCX, XLSX, CSV, HTML, Markdown or text.");
    }
    if (bytes > MAX_BYTES) {
      throw tooLarge(name, "64 MB");
    }
  }

  /** Lines are held before they are joined into sentences, and so need a limit of their own. */
  static void checkLines(String name, int lines) {
    if (lines > MAX_LINES) {
      throw tooLarge(name, "1,000,000 lines");
    }
  }

  static UnusableInputException unreadable(String name, String reason) {
    return new UnusableInputException(Code.UNREADABLE_INPUT, reason, name, null);
  }

  static UnusableInputException tooLarge(String name, String limit) {
    return new UnusableInputException(
        Code.LIMIT_EXCEEDED, "The manual holds more than " + limit + ". Split it.", name, null);
  }

  private static String text(String name, byte[] content) {
    String text = TextFiles.decode(name, content);
    checkLines(name, CharMatcher.is('\n').countIn(text));
    return text;
  }

  private static String kind(String name) {
    return Files.getFileExtension(name).toLowerCase(Locale.ROOT);
  }
}
