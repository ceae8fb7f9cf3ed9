package io.ontostream.core.text;

import java.util.Optional;
import java.util.stream.Stream;

/** Adjectives that point to one end of a scale. */
public final class Grades {
  private Grades() {}

  /** The plain adjective of "bigger" or "heaviest". */
  public static Optional<String> plain(String word) {
    if (!word.endsWith("er") && !word.endsWith("est")) {
      return Optional.empty();
    }
    String root = word.replaceFirst("(?:er|est)$", "");
    return Stream.of(
            root, root + "e", root.replaceFirst("i$", "y"), root.replaceFirst("(.)\\1$", "$1"))
        .filter(Grades::isGraded)
        .findFirst();
  }

  public static boolean isGraded(String adjective) {
    return Words.isA("greater", adjective) || isLesser(adjective);
  }

  public static boolean isLesser(String adjective) {
    return Words.isA("lesser", adjective);
  }
}
