package io.ontostream.core.answering.manuals;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The lines that a table's cell is wrapped into. */
final class CellLines {
  private CellLines() {}

  /** A hyphen at a line's end stays, since it may be a tag's: "P-" and "101". */
  static String joined(List<String> lines) {
    return lines.stream()
        .map(line -> line.matches(".*\\S-") ? line : line + " ")
        .collect(joining())
        .strip();
  }

  /** Whether a line can hardly be the first of a cell. */
  static boolean runsOn(String line) {
    return Character.isLowerCase(line.charAt(0)) || line.startsWith("(") || line.startsWith("[");
  }
}
