package io.ontostream.core.answering.manuals;

import static io.ontostream.core.answering.manuals.SampleManuals.DOCX_BODY;
import static io.ontostream.core.answering.manuals.SampleManuals.MARKDOWN;
import static io.ontostream.core.answering.manuals.SampleManuals.document;
import static io.ontostream.core.answering.manuals.SampleManuals.docx;
import static io.ontostream.core.answering.manuals.SampleManuals.paragraph;
import static io.ontostream.core.answering.manuals.SampleManuals.pdf;
import static io.ontostream.core.answering.manuals.SampleManuals.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.ontostream.events.Cell;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ManualsTest {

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
    assertStructure(read("pump.HTML", SampleManuals.HTML));
  }

  @Test
  void keepsHeadingsListsAndColumnsOfDocx() {
    assertStructure(Manuals.read("pump.docx", docx(DOCX_BODY)));
  }

  @Test
  void readsMarkdownAsASiteGeneratorShowsIt() {
    assertStructure(
        read(
            "pump.md",
            "---\ntitle: Pumps\nweight: 2\n---\n<!-- Old limit:\n\n3 in. -->\n```c++\n```\n"
                + MARKDOWN.replaceAll("(?m)^\\| ?| ?\\|$", "")));
    assertThat(read("a.md", "# C#\n\n| Key | Effect |\n|-|-|\n| a \\| b | stops |").get(0))
        .returns(List.of("C#"), Passage::getHeadings)
        .returns(List.of(new Cell("Key", "a | b"), new Cell("Effect", "stops")), Passage::getCells);
    assertThat(texts(read("a.md", "# #\n##\nPipe a | b to it.\n\n```\n<!-- Kept -->\n```")))
        .containsExactly("Pipe a | b to it.", "<!-- Kept -->");
  }

  @Test
  void readsEachWordThatWordShowsOnce() {
    String box = "<w:txbxContent>" + paragraph("", "Wear gloves.") + "</w:txbxContent>";
    String body =
        "<w:p><mc:Choice>%s</mc:Choice><mc:Fallback>%<s</mc:Fallback></w:p>".formatted(box)
            + "<w:p><w:moveFrom><w:t>Moved away.</w:t></w:moveFrom></w:p>"
            + "<w:customXml><w:p><w:t>Keep it </w:t><w:sym w:font='Symbol' w:char='F0A3'/>"
            + "<w:t> 80</w:t><w:sym w:font='Symbol' w:char='F0B0'/><w:t>C.</w:t></w:p></w:customXml>"
            + "<w:tbl><w:sdt><w:sdtContent><w:tr><w:tc><w:sdt><w:sdtContent>"
            + paragraph("", "Speed 5")
            + "</w:sdtContent></w:sdt></w:tc></w:tr></w:sdtContent></w:sdt></w:tbl>";

    assertThat(texts(Manuals.read("a.docx", zip(Map.of("word/document2.xml", document(body))))))
        .containsExactly("Wear gloves.", "Keep it ≤ 80°C.", "Speed 5");
  }

  @Test
  void readsHtmlInItsDeclaredEncodingAndLosesNoCharacterInSilence() {
    String page = "<p>Keep it at 80 °C.";

    assertThat(
            texts(
                Manuals.read(
                    "a.html", ("<meta charset=windows-1252>" + page).getBytes(ISO_8859_1))))
        .containsExactly("Keep it at 80 °C.");
    assertRefused("a.html", page.getBytes(ISO_8859_1), "Save the file as UTF-8");
  }

  private static List<String> texts(List<Passage> passages) {
    return passages.stream().map(Passage::getText).toList();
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
    assertRefused("empty.txt", new byte[0], "no text");
    assertRefused("slides.pptx", new byte[0], "Use PDF, DOCX");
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
}
