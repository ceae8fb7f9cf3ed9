package io.ontostream.core.answering.manuals;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import io.ontostream.events.Passage;
import io.ontostream.events.Source;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files were saved by other programs: python-docx, openpyxl, ReportLab and Chromium. */
class LayoutTest {
  @ParameterizedTest
  @ValueSource(strings = {"raised.docx", "raised.html", "raised.pdf"})
  void keepsRaisedFiguresApartFromTheirNumbers(String name) throws IOException {
    assertThat(lines(read(name)))
        .contains(
            "Replace the diaphragm after 10⁶ cycles.",
            "The leak rate of the valve is below 10⁻⁴ mbar l/s.",
            "The maximum pressure of the dosing pump is 16¹ bar.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"merged.docx", "merged.html"})
  void givesAMergedCellToEachOfItsRows(String name) throws IOException {
    assertThat(lines(read(name)))
        .hasSize(6)
        .contains(
            "Machine: Agitator; Reading: Vibration; Alarm: 3.5 mm/s; Trip: 5.6 mm/s",
            "Machine: Blower; Reading: Winding temperature; Alarm: 140 °C; Trip: 155 °C");
  }

  @Test
  void readsDownEachColumnThoughTheFileDrawsAcrossThem() throws IOException {
    assertThat(lines(read("columns.pdf")))
        .containsSubsequence(
            "The compressor stops when the oil temperature reaches 110 °C.",
            "Check the belt tension once a month.",
            "The dryer holds a dew point of 3 °C while the air inlet stays below its rated limit.");
  }

  /** It has justified columns, tight tables with and without rules, and a sideways table. */
  @Test
  void readsAPrintedPageAsItReadsItsSource() throws IOException {
    List<String> printed = lines(read("chiller.pdf"));

    assertThat(printed.stream().map(line -> line.replaceFirst("^\\d\\. ", "")))
        .containsExactlyElementsOf(lines(read("chiller.html")))
        .contains(
            "Model: A20; Flow (m³/h) Min: 4; Flow (m³/h) Max: 24",
            "Code: A2; Meaning: High pressure; Action: Clean the coil");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ruled.pdf", "unruled.pdf"})
  void keepsTheColumnsOfATableThatWrapsAndRunsOverPages(String name) throws IOException {
    List<Passage> passages = read(name);
    Passage last = passages.get(passages.size() - 1);

    assertThat(lines(passages))
        .contains("Unit: Agitator; Point: Bearing; Limits Trip: 90 °C")
        .endsWith(
            "Code: F0025; Meaning: Overcurrent in phase 25 of the output stage while accelerating;"
                + " Remedy: Check the motor cable for a short circuit. Lengthen the ramp time.")
        .filteredOn(line -> line.startsWith("Code: F00"))
        .hasSize(25);
    assertThat(Sources.of(last, "F0025"))
        .returns(2, Source::getPage)
        .returns("3-12", Source::getPrintedPage)
        .returns("Faults", Source::getHeading);
    assertThat(passages.get(0).getFootnotes()).containsExactly("¹ At 20 °C only.");
  }

  @Test
  void readsASheetAsExcelShowsIt() throws IOException {
    List<Passage> passages = read("alarms.xlsx");

    assertThat(passages.get(0).getHeadings()).containsExactly("Chiller alarm list", "Alarms");
    assertThat(lines(passages))
        .containsExactly(
            "Tag: TT-1; Description: Outlet temperature; Low: 3; High: 11.5; Unit: °C",
            "Tag: PT-2; Description: Glycol pressure; Low: 1.2; Unit: bar",
            "Tag: LT-3; Description: Level; Low: 10%; High: 90%");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tag,Low,High\nPT-2,,\"7,5\"\n",
        "\uFEFFTag;Low;High\r\nPT-2;;7,5\r\n;;\r\n",
        "sep=;\nAlarm list;;\n\nTag;Low;High\nPT-2;;7,5",
        "Tag\tLow\tHigh\nPT-2\t\t7,5\n"
      })
  void readsAListHoweverItWasSaved(String list) {
    assertThat(lines(read("a.csv", list))).containsExactly("Tag: PT-2; High: 7,5");
  }

  @Test
  void lendsALabelDownwardsOnlyWhereLabelsLeadTheirRows() {
    String header = "Unit,Point,Trip\n";

    assertThat(lines(read("a.csv", header + "Fan,Winding,130\n,Bearing,90")))
        .endsWith("Unit: Fan; Point: Bearing; Trip: 90");
    assertThat(lines(read("a.csv", header + ",Winding,130\nFan,Bearing,90\n,Winding,155")))
        .endsWith("Point: Winding; Trip: 155");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Bolt    Size    Torque\n----    ----    ------\nCover   M8      22 Nm\nFoot    M10     45 Nm",
        """
        +-------+------+--------+
        | Bolt  | Size | Torque |
        +=======+======+========+
        | Cover | M8   | 22 Nm  |
        | Foot  | M10  | 45 Nm  |
        +-------+------+--------+
        """
      })
  void readsATypedTable(String table) {
    assertThat(lines(read("a.txt", table)))
        .containsExactly(
            "Bolt: Cover; Size: M8; Torque: 22 Nm", "Bolt: Foot; Size: M10; Torque: 45 Nm");
  }

  @Test
  void saysWhyAListCannotBeRead() {
    assertThatThrownBy(() -> read("a.csv", "Tag,Text\nA1,\"Open\nA2,Shut"))
        .hasMessageContaining("line 2 on is never closed");
    assertThatThrownBy(() -> read("a.xlsx", "Tag,Text")).hasMessageContaining("not an XLSX");
    assertThatThrownBy(
            () -> read("a.html", "<table>" + "<tr><td colspan=1000 rowspan=0>Wide".repeat(2000)))
        .hasMessageContaining("holds more than");
  }

  private static List<Passage> read(String name) throws IOException {
    return Manuals.read(name, Resources.toByteArray(Resources.getResource("manuals/" + name)));
  }

  private static List<Passage> read(String name, String text) {
    return Manuals.read(name, text.getBytes(UTF_8));
  }

  private static List<String> lines(List<Passage> passages) {
    return passages.stream()
        .map(
            passage ->
                passage.getCells().isEmpty()
                    ? passage.getText()
                    : passage.getCells().stream()
                        .map(cell -> cell.getColumn() + ": " + cell.getValue())
                        .collect(joining("; ")))
        .toList();
  }
}
