package io.ontostream.core.answering.manuals;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.ontostream.events.Cell;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.junit.jupiter.api.Test;

class ManualsTest {
  private static final String MARKDOWN =
      """
      # Pump
      Keep it below 2 in. of water, e.g. at rest. To start it:

      1. Open the valve.
      2. Vent the casing.

      | Reading | Normal | Trip |
      |---|---|---|
      | Speed | 5 | 9 |
      """;

  @Test
  void keepsHeadingsListsAndColumnsOfMarkdown() {
    assertStructure(read("pump.md", MARKDOWN));
  }

  @Test
  void readsAFileWithAByteOrderMarkAndWindowsLineEndsAlike() {
    assertThat(read("pump.md", "\uFEFF" + MARKDOWN.replace("\n", "\r\n")))
        .isEqualTo(read("pump.md", MARKDOWN));
  }

  @Test
  void keepsHeadingsListsAndColumnsOfHtml() {
    assertStructure(
        read(
            "pump.HTML",
            """
            <nav>Home</nav><script>run()</script><h1>Pump</h1>
            <p>Keep it below 2&nbsp;in. of <b>water</b>, e.g. at rest. To start it:</p>
            <ol><li>Open the valve.<li>Vent the casing.</ol>
            <table><tr><th>Reading<th>Normal<th>Trip<tr><td>Speed<td>5<td>9</table>
            """));
  }

  @Test
  void keepsHeadingsListsAndColumnsOfDocx() throws IOException {
    String step = "<w:pPr><w:numPr><w:ilvl w:val='0'/><w:numId w:val='1'/></w:numPr></w:pPr>";
    String body =
        paragraph("<w:pPr><w:pStyle w:val='Heading1'/></w:pPr>", "Pump")
            + paragraph("", "Keep it below 2 in. of water, e.g. at rest. To start it:")
            + paragraph(step, "Open the valve.")
            + paragraph(step, "Vent the casing.")
            + ("<w:tbl>" + row("Reading", "Normal", "Trip") + row("Speed", "5", "9") + "</w:tbl>");
    String numbering =
        """
        <w:numbering><w:abstractNum w:abstractNumId='0'><w:lvl><w:numFmt w:val='decimal'/></w:lvl>
        </w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num></w:numbering>
        """;
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (var part :
          Map.of(
                  "document",
                  "<w:document><w:body>" + body + "</w:body></w:document>",
                  "numbering",
                  numbering)
              .entrySet()) {
        zip.putNextEntry(new ZipEntry("word/" + part.getKey() + ".xml"));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }

    assertStructure(Manuals.read("pump.docx", bytes.toByteArray()));
  }

  @Test
  void stripsWhatRunsAlongAPdfsEdgesAndJoinsASentenceAcrossPages() throws IOException {
    byte[] pdf =
        pdf(
            null,
            List.of("*1 Seals", "Do not open the casing while the"),
            List.of("shaft is turning.", "*2 Bearings", "Grease them monthly."),
            List.of("Use lithium grease."));

    assertThat(Manuals.read("pump.pdf", pdf))
        .extracting(Passage::getText, Passage::getPage, Passage::getPageBreak, Passage::getHeadings)
        .containsExactly(
            tuple("Do not open the casing while the shaft is turning.", 1, 33, List.of("1 Seals")),
            tuple("Grease them monthly.", 2, 0, List.of("2 Bearings")),
            tuple("Use lithium grease.", 3, 0, List.of("2 Bearings")));
  }

  @Test
  void saysWhyAManualCannotBeRead() throws IOException {
    assertRefused("scan.pdf", pdf(null, List.of(), List.of()), "scanned");
    assertRefused("locked.pdf", pdf("secret", List.of("Grease them monthly.")), "encrypted");
    assertRefused("broken.pdf", "404".getBytes(UTF_8), "not a PDF");
    assertRefused("broken.docx", "404".getBytes(UTF_8), "not a DOCX");
    assertRefused("sheet.xlsx", new byte[0], "Use PDF, DOCX");
    assertThatThrownBy(() -> Manuals.check("big.txt", Manuals.MAX_BYTES + 1L))
        .hasMessageContaining("64 MB");
  }

  private static void assertStructure(List<Passage> passages) {
    assertThat(passages)
        .extracting(Passage::getKind, Passage::getLead)
        .containsExactly(
            tuple(PassageKind.SENTENCE, ""),
            tuple(PassageKind.SENTENCE, ""),
            tuple(PassageKind.STEP, "To start it:"),
            tuple(PassageKind.STEP, "To start it:"),
            tuple(PassageKind.ROW, "To start it:"));
    assertThat(passages).allMatch(passage -> passage.getHeadings().equals(List.of("Pump")));
    assertThat(passages.get(0).getText()).isEqualTo("Keep it below 2 in. of water, e.g. at rest.");
    assertThat(passages.get(4).getCells()).contains(new Cell("Trip", "9"));
  }

  private static void assertRefused(String name, byte[] content, String reason) {
    assertThatThrownBy(() -> Manuals.read(name, content)).hasMessageContainingAll(name, reason);
  }

  private static List<Passage> read(String name, String text) {
    return Manuals.read(name, text.getBytes(UTF_8));
  }

  private static String paragraph(String properties, String text) {
    return "<w:p>" + properties + "<w:r><w:t>" + text + "</w:t></w:r></w:p>";
  }

  private static String row(String... cells) {
    StringBuilder row = new StringBuilder("<w:tr>");
    for (String cell : cells) {
      row.append("<w:tc>").append(paragraph("", cell)).append("</w:tc>");
    }
    return row + "</w:tr>";
  }

  /** Pages with a header and a page number. A line that starts with a star is bold. */
  @SafeVarargs
  private static byte[] pdf(String password, List<String>... pages) throws IOException {
    try (PDDocument pdf = new PDDocument()) {
      for (List<String> lines : pages) {
        PDPage page = new PDPage();
        pdf.addPage(page);
        try (var print = new PDPageContentStream(pdf, page)) {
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
      pdf.save(bytes);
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
