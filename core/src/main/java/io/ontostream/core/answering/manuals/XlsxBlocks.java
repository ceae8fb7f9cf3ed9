package io.ontostream.core.answering.manuals;

import com.google.common.base.Strings;
import com.google.common.io.Files;
import io.ontostream.core.answering.manuals.StyledText.Height;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFFont;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** The visible sheets of an Excel workbook, with each cell as Excel displays it. */
final class XlsxBlocks {
  /** POI holds some twenty times as much in memory. */
  private static final int MAX_XML_BYTES = 24 << 20;

  private static final Pattern UNNAMED =
      Pattern.compile("(?i)(?:sheet|tabelle|feuil|hoja|foglio|blad) ?\\d*");

  private final DataFormatter display = new DataFormatter(Locale.US);
  private final Allowance allowance;

  private XlsxBlocks(String name) {
    allowance = new Allowance(name);
    display.setUseCachedValuesForFormulaCells(true);
  }

  static List<Block> read(String name, byte[] content) {
    Map<String, byte[]> xml = Archives.parts(name, content, path -> !path.contains("/media/"));
    if (xml.values().stream().mapToLong(part -> part.length).sum() > MAX_XML_BYTES) {
      throw Manuals.tooLarge(name, "24 MB of sheets, once unpacked");
    }
    try (var book = new XSSFWorkbook(new ByteArrayInputStream(content))) {
      return new XlsxBlocks(name).sheets(book, Files.getNameWithoutExtension(name));
    } catch (UnusableInputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw Manuals.unreadable(
          name,
          "This is not an XLSX file, or it is damaged or encrypted. Save it as XLSX with no password.");
    }
  }

  private List<Block> sheets(XSSFWorkbook book, String file) {
    List<List<Block>> sheets = new ArrayList<>();
    for (int i = 0; i < book.getNumberOfSheets(); i++) {
      if (book.getSheetVisibility(i) == SheetVisibility.VISIBLE) {
        String name = book.getSheetName(i);
        sheets.add(
            Sheets.read(grid(book.getSheetAt(i)), UNNAMED.matcher(name).matches() ? "" : name));
      }
    }
    sheets.removeIf(List::isEmpty);
    List<Block> blocks = new ArrayList<>();
    if (sheets.size() > 1) {
      // The first sheet's title may name one unit, and must not become that of the others.
      blocks.add(new Block.Heading(1, file));
    }
    sheets.forEach(blocks::addAll);
    return blocks;
  }

  private Grid grid(Sheet sheet) {
    var grid = new Grid(allowance);
    for (Row row : sheet) {
      for (Cell cell : row) {
        String text = sheet.isColumnHidden(cell.getColumnIndex()) ? "" : text((XSSFCell) cell);
        if (!text.isEmpty()) {
          reach(grid, row.getRowNum());
          boolean bold = ((XSSFCell) cell).getCellStyle().getFont().getBold();
          grid.put(row.getRowNum(), cell.getColumnIndex(), 1, 1, text, bold);
        }
      }
    }
    for (CellRangeAddress merged : sheet.getMergedRegions()) {
      int row = merged.getFirstRow();
      int column = merged.getFirstColumn();
      if (row < grid.rows().size() && column < grid.width()) {
        Grid.Slot first = grid.rows().get(row).at(column);
        int across = Math.min(merged.getLastColumn() + 1, grid.width()) - column;
        grid.put(row, column, merged.getLastRow() - row + 1, across, first.text(), first.bold());
      }
    }
    return grid;
  }

  private static void reach(Grid grid, int row) {
    while (grid.rows().size() <= row) {
      grid.addRow(0, false, "");
    }
  }

  private String text(XSSFCell cell) {
    XSSFFont own = cell.getCellStyle().getFont();
    // A formula that was never calculated would otherwise read as 0.
    boolean uncalculated =
        cell.getCellType() == CellType.FORMULA && Strings.isNullOrEmpty(cell.getRawValue());
    var text = new StyledText();
    if (cell.getCellType() == CellType.STRING && cell.getRichStringCellValue().hasFormatting()) {
      XSSFRichTextString runs = cell.getRichStringCellValue();
      String all = runs.getString();
      for (int i = 0, start = 0; i < runs.numFormattingRuns(); i++) {
        int end = Math.min(all.length(), start + runs.getLengthOfFormattingRun(i));
        XSSFFont font = runs.getFontOfFormattingRun(i);
        add(all.substring(start, end), font == null ? own : font, text);
        start = end;
      }
    } else if (!uncalculated) {
      add(display.formatCellValue(cell), own, text);
    }
    return text.take();
  }

  /** What is struck through no longer holds. */
  private static void add(String words, XSSFFont font, StyledText text) {
    if (!font.getStrikeout()) {
      text.add(
          words,
          switch (font.getTypeOffset()) {
            case Font.SS_SUPER -> Height.RAISED;
            case Font.SS_SUB -> Height.LOWERED;
            default -> Height.LEVEL;
          });
    }
  }
}
