package io.ontostream.core.answering.manuals;

import org.jspecify.annotations.Nullable;

/**
 * Words that stand together on a page, or a ruled table. Places and sizes are in points, with the
 * page turned so that the words are upright, and y is their baseline and grows downwards.
 *
 * @param order its place in the order in which the file draws the page
 */
record Print(
    String text,
    double left,
    double right,
    double y,
    double size,
    boolean bold,
    int order,
    @Nullable Grid table) {
  double width() {
    return right - left;
  }

  double middle() {
    return (left + right) / 2;
  }

  boolean overlaps(Print other) {
    return left < other.right && other.left < right;
  }

  boolean startsSmall() {
    return Character.isLowerCase(text.charAt(0));
  }

  Print reading(String words, double baseline) {
    return new Print(words, left, right, baseline, size, bold, order, table);
  }
}
