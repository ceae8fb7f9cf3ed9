package io.ontostream.core.answering.manuals;

import static io.ontostream.core.answering.manuals.SampleManuals.docx;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.ontostream.core.ontology.Damage;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Passage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDAppearanceContentStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HostileManualsTest {
  private static final String TEXT =
      """
      Pump manual
      3.1 Seals
      Do not open the casing while the shaft turns faster than the con-
      trol allows, e.g. 5 rpm. NOTE: It is hot.
      \fPump manual
      Contents . . . . . . . 4
       - Grease it
         a) monthly.
      Page 2
      """;

  @Test
  void damagedTextIsReadOrRefusedInOneLine() {
    Damage.fuzz(SampleManuals.MARKDOWN, 1000, text -> read("a.md", text.getBytes(UTF_8)));
    Damage.fuzz(TEXT, 1000, text -> read("a.txt", text.getBytes(UTF_8)));
    Damage.fuzz(SampleManuals.HTML, 500, text -> read("a.html", text.getBytes(UTF_8)));
  }

  @Test
  void aDamagedDocxIsReadOrRefusedInOneLine() {
    Damage.fuzz(SampleManuals.DOCX_BODY, 300, body -> read("a.docx", docx(body)));
    fuzzBytes("a.docx", docx(SampleManuals.DOCX_BODY));
  }

  @Test
  void aDamagedPdfIsReadOrRefusedInOneLine() throws IOException {
    fuzzBytes(
        "a.pdf",
        SampleManuals.pdf(
            null,
            List.of("*1 Seals", "Do not open the casing while the"),
            List.of("shaft turns.")));
  }

  static Stream<Arguments> lopsided() {
    int many = 50_000;
    return Stream.of(
        arguments("a.txt", "a".repeat(60 * many)),
        arguments("a.txt", "a-\n".repeat(many)),
        arguments("a.txt", "a.\f".repeat(many)),
        arguments("a.txt", "1 ".repeat(many) + ". ".repeat(many)),
        arguments("a.md", "|a|\n" + "|word".repeat(4 * many) + "|"),
        arguments("a.html", "<ul><li>Open it.".repeat(many)),
        arguments("a.html", "<table><tr><td>Open it.".repeat(many / 10)),
        arguments("a.html", "<p>Open it.</p>" + "<script></script>".repeat(many)),
        arguments("a.docx", "<w:sdtContent><w:p><w:t>Open it.</w:t>".repeat(many)));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("lopsided")
  void readsWhatIsEndlesslyLongOrDeep(String name, String text) {
    assertThat(Manuals.read(name, name.endsWith("docx") ? docx(text) : text.getBytes(UTF_8)))
        .isNotEmpty();
  }

  @Test
  void aDocxNamesNoFileThatIsThenReadOrWritten(@TempDir Path folder) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "The password.");
    String entity = "<!DOCTYPE d [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>";
    byte[] docx =
        SampleManuals.zip(
            Map.of(
                "word/document.xml",
                entity + SampleManuals.document(SampleManuals.paragraph("", "See &e;")),
                "../../../../.." + folder.resolve("dropped.txt"),
                "Dropped."));

    assertThat(Manuals.read("a.docx", docx))
        .extracting(Passage::getText)
        .containsExactly("See &e;");
    assertThat(folder.resolve("dropped.txt")).doesNotExist();
  }

  @Test
  void refusesAPdfWhoseFiguresDrawEachOtherWithoutEnd() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var pdf = new PDDocument()) {
      var figure = new PDAppearanceStream(pdf);
      for (int depth = 0; depth < 40; depth++) {
        var outer = new PDAppearanceStream(pdf);
        outer.setResources(new PDResources());
        try (var drawing = new PDAppearanceContentStream(outer)) {
          drawing.drawForm(figure);
          drawing.drawForm(figure);
        }
        figure = outer;
      }
      var page = new PDPage();
      pdf.addPage(page);
      try (var drawing = new PDPageContentStream(pdf, page)) {
        drawing.drawForm(figure);
      }
      pdf.save(bytes);
    }

    assertThatThrownBy(() -> Manuals.read("a.pdf", bytes.toByteArray()))
        .hasMessageContaining("on one page");
  }

  private static void fuzzBytes(String name, byte[] content) {
    Damage.fuzz(
        new String(content, ISO_8859_1), 300, bytes -> read(name, bytes.getBytes(ISO_8859_1)));
  }

  private static void read(String name, byte[] content) {
    try {
      for (Passage passage : Manuals.read(name, content)) {
        assertThat(passage.getText()).isNotBlank();
        assertThat(passage.getPageBreak()).isLessThanOrEqualTo(passage.getText().length());
      }
    } catch (UnusableInputException e) {
      assertThat(e.getMessage()).startsWith(name).doesNotContain("Exception", "null");
    }
  }
}
