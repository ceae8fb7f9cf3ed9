package io.ontostream.core.answering.manuals;

/**
 * What one manual's tables may still take up. Merged cells let a small file stand for a huge one.
 */
final class Allowance {
  private static final int MAX_CELLS = 2_000_000;

  private final String manual;
  private long cells;
  private long characters;

  Allowance(String manual) {
    this.manual = manual;
  }

  void spend(long moreCells, long moreCharacters) {
    cells += moreCells;
    characters += moreCharacters;
    if (cells > MAX_CELLS || characters > Manuals.MAX_BYTES) {
      throw Manuals.tooLarge(manual, "2,000,000 cells, or 64 MB of text, in its tables");
    }
  }
}
