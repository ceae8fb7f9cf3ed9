package io.ontostream.core.answering.manuals;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A list that a spreadsheet has saved as text, with whichever separator its country uses. */
final class CsvBlocks {
  private static final Pattern NAMED_SEPARATOR = Pattern.compile("\"?sep=([;,|\\t])\"?\\n");
  private static final int SAMPLE_ROWS = 200;

  private CsvBlocks() {}

  static List<Block> read(String name, String text) {
    Matcher named = NAMED_SEPARATOR.matcher(text);
    boolean isNamed = named.lookingAt();
    String separator = isNamed ? named.group(1) : separator(text);
    var grid = new Grid(new Allowance(name));
    int line = 1;
    try (CSVParser rows = parser(text, separator)) {
      for (CSVRecord row : rows) {
        if (!isNamed || row.getRecordNumber() > 1) {
          grid.addRow(0, false, "", row.stream().map(Block::fold).toList(), false);
        }
        line = (int) rows.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException e) {
      throw Manuals.unreadable(name, "A quotation mark from line " + line + " on is never closed.");
    }
    return Sheets.read(grid, "");
  }

  /** The one that cuts most rows alike. Commas come last, since they also stand in "7,5". */
  private static String separator(String text) {
    return Stream.of("\t", ";", ",", "|")
        .max(Comparator.comparingInt(separator -> rowsCutAlike(text, separator)))
        .orElseThrow();
  }

  private static int rowsCutAlike(String text, String separator) {
    Multiset<Integer> widths = HashMultiset.create();
    try (CSVParser rows = parser(text, separator)) {
      rows.stream()
          .limit(SAMPLE_ROWS)
          .map(CSVRecord::size)
          .filter(width -> width > 1)
          .forEach(widths::add);
    } catch (IOException | UncheckedIOException e) {
      // With another separator the same quotation marks may pair up.
      return widths.size();
    }
    // Rows that leave out their last cells still count for something.
    return widths.size()
        + widths.entrySet().stream().mapToInt(Multiset.Entry::getCount).max().orElse(0);
  }

  private static CSVParser parser(String text, String separator) throws IOException {
    return CSVParser.parse(
        text,
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setLenientEof(false)
            .setIgnoreSurroundingSpaces(true)
            .get());
  }
}
