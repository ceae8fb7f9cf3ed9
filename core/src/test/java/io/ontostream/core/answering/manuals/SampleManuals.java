package io.ontostream.core.answering.manuals;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;

/** One small manual in each format, and the means to make others. */
final class SampleManuals {
  static final String MARKDOWN =
      """
      # Pump

      Keep it below 2 in. of water, e.g. at rest. To start it:

      1. Open the valve.
      2. Vent the casing.

      | Reading | Normal | Trip |
      |---|---|---|
      | Speed | 5 | 9 |
      """;
  static final String HTML =
      """
      <nav>Home</nav><script>run()</script><h1>Pump</h1>
      <p>Keep it below 2&nbsp;in. of <b>water</b>, e.g. at rest. To start it:</p>
      <ol><li>Open the valve.<li>Vent the casing.</ol>
      <table><tr><th>Reading<th>Normal<th>Trip<tr><td>Speed<td>5<td>9</table>
      """;
  private static final String STEP =
      "<w:pPr><w:numPr><w:ilvl w:val='0'/><w:numId w:val='1'/></w:numPr></w:pPr>";
  static final String DOCX_BODY =
      paragraph("<w:pPr><w:pStyle w:val='Heading1'/></w:pPr>", "Pump")
          + paragraph("", "Keep it below 2 in. of water, e.g. at rest. To start it:")
          + paragraph(STEP, "Open the valve.")
          + paragraph(STEP, "Vent the casing.")
          + ("<w:tbl>" + row("Reading", "Normal", "Trip") + row("Speed", "5", "9") + "</w:tbl>");
  private static final String NUMBERING =
      """
      <w:numbering><w:abstractNum w:abstractNumId='0'><w:lvl><w:numFmt w:val='decimal'/></w:lvl>
      </w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num></w:numbering>
      """;

  private SampleManuals() {}

  static byte[] docx(String body) {
    return zip(Map.of("word/document.xml", document(body), "word/numbering.xml", NUMBERING));
  }

  static String document(String body) {
    return "<w:document><w:body>" + body + "</w:body></w:document>";
  }

  static byte[] zip(Map<String, String> entries) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (var entry : new TreeMap<>(entries).entrySet()) {
        var dated = new ZipEntry(entry.getKey());
        dated.setTime(0);
        zip.putNextEntry(dated);
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static String paragraph(String properties, String text) {
    return "<w:p>" + properties + "<w:r><w:t>" + text + "</w:t></w:r></w:p>";
  }

  static String row(String... cells) {
    StringBuilder row = new StringBuilder("<w:tr>");
    for (String cell : cells) {
      row.append("<w:tc>").append(paragraph("", cell)).append("</w:tc>");
    }
    return row + "</w:tr>";
  }

  /** Pages with a header and a page number. A line that starts with a star is bold. */
  @SafeVarargs
  static byte[] pdf(String password, List<String>... pages) throws IOException {
    try (PDDocument pdf = new PDDocument()) {
      for (List<String> lines : pages) {
        PDPage page = new PDPage();
        pdf.addPage(page);
        try (var print =
            new PDPageContentStream(pdf, page, PDPageContentStream.AppendMode.OVERWRITE, false)) {
          print(print, "Pump manual, issue 4", 760);
          for (int i = 0; i < lines.size(); i++) {
            print(print, lines.get(i), 600 - 14 * i);
          }
          print(print, "Page " + pdf.getNumberOfPages(), 30);
        }
      }
      if (password != null) {
        pdf.protect(new StandardProtectionPolicy(password, password, new AccessPermission()));
      }
      var bytes = new ByteArrayOutputStream();
      pdf.save(bytes, CompressParameters.NO_COMPRESSION);
      return bytes.toByteArray();
    }
  }

  private static void print(PDPageContentStream page, String line, int y) throws IOException {
    page.beginText();
    page.setFont(
        new PDType1Font(line.startsWith("*") ? FontName.HELVETICA_BOLD : FontName.HELVETICA), 12);
    page.newLineAtOffset(70, y);
    page.showText(line.replace("*", ""));
    page.endText();
  }
}
