package io.ontostream.core.answering.manuals;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** All that stands on one baseline, from left to right, cut where a gap is wider than a space. */
record Strip(List<Print> prints) {
  /** Gaps are in ems. A word space is about 0.3, and a typewriter's 0.6. */
  private static final double TOUCHING = 0.12;

  private static final double BARE = 0.22;
  private static final double WIDE_SPACE = 0.65;
  private static final double JUSTIFIED_SPACE = 1;
  private static final double AFTER_SENTENCE = 1.3;
  private static final double AFTER_MARK = 3.5;
  static final double SAME_BASELINE = 0.35;

  /** The strips of some words, from the top down. */
  static List<Strip> of(List<Print> words) {
    List<Print> sorted = words.stream().sorted(comparingDouble(Print::y)).toList();
    List<Strip> strips = new ArrayList<>();
    for (int start = 0, end = 1; end <= sorted.size(); end++) {
      Print first = sorted.get(start);
      if (end == sorted.size()
          || sorted.get(end).y() - first.y()
              > SAME_BASELINE * Math.min(first.size(), sorted.get(end).size())) {
        strips.add(
            cut(sorted.subList(start, end).stream().sorted(comparingDouble(Print::left)).toList()));
        start = end;
      }
    }
    return strips;
  }

  private static Strip cut(List<Print> words) {
    List<Print> prints = new ArrayList<>();
    for (int start = 0, end = 1; end <= words.size(); end++) {
      if (end == words.size() || apart(words.get(end - 1), words.get(end), end - start == 1)) {
        prints.add(joined(words.subList(start, end)));
        start = end;
      }
    }
    return new Strip(prints);
  }

  private static boolean apart(Print word, Print next, boolean opens) {
    String text = word.text().strip();
    double gap = (next.left() - word.right()) / Math.max(word.size(), next.size());
    if (word.table() != null || next.table() != null) {
      return true;
    } else if (opens
        && Marks.isMark(text)
        && !(text.matches("[-–]") && Header.isFigure(next.text()))) {
      return gap > AFTER_MARK;
    } else if (next.order() - word.order() > 2 * word.text().length() + 2
        || next.order() < word.order()) {
      // Something else is drawn between them, as between two columns.
      return gap > WIDE_SPACE;
    } else if (!word.text().endsWith(" ") && gap > BARE) {
      return true;
    } else if (text.endsWith(".")) {
      return gap > AFTER_SENTENCE || (gap > JUSTIFIED_SPACE && text.contains(" "));
    }
    // Justified words come one by one, so a phrase shows that this line's spaces are narrow.
    boolean phrase = text.contains(" ") && next.text().strip().contains(" ");
    return gap > (phrase ? WIDE_SPACE : JUSTIFIED_SPACE);
  }

  private static Print joined(List<Print> words) {
    var text = new StringBuilder();
    double right = words.get(0).left();
    for (Print word : words) {
      text.append(word.left() - right > TOUCHING * word.size() ? " " : "").append(word.text());
      right = Math.max(right, word.right());
    }
    var strip = new Strip(words);
    Print main = strip.widest();
    return new Print(
        Block.fold(text.toString()),
        strip.left(),
        right,
        main.y(),
        main.size(),
        strip.isBold(),
        main.order(),
        main.table());
  }

  String text() {
    return prints.stream().map(Print::text).collect(joining(" "));
  }

  double left() {
    return prints.get(0).left();
  }

  static double left(List<Strip> strips) {
    return strips.stream().mapToDouble(Strip::left).min().orElse(0);
  }

  double right() {
    return prints.get(prints.size() - 1).right();
  }

  double y() {
    return prints.get(0).y();
  }

  double size() {
    return widest().size();
  }

  /** Nearly all of it, since a number or a sign may be in another font. */
  boolean isBold() {
    double all = prints.stream().mapToDouble(Print::width).sum();
    return prints.stream().filter(Print::bold).mapToDouble(Print::width).sum() > 0.85 * all;
  }

  boolean holdsTable() {
    return prints.stream().anyMatch(print -> print.table() != null);
  }

  private Print widest() {
    return prints.stream().max(comparingDouble(Print::width)).orElseThrow();
  }
}
