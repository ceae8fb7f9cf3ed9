package io.ontostream.core.language;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the phrases of quantities.txt. */
final class Quantities {
  private enum Form {
    SOME,
    ONLY,
    AT_LEAST,
    MORE_THAN,
    AT_MOST,
    FEWER_THAN,
    EXACTLY,
    BETWEEN,
    BARE
  }

  /**
   * A quantity whose phrase ends at token {@code last}.
   *
   * @param bare a number alone, which may as well be a measurement, a name or "at least"
   */
  record Found(Quantity quantity, boolean bare, int last) {}

  private static final Phrases<Form> PHRASES = new Phrases<>("quantities.txt", Form::valueOf);

  private Quantities() {}

  static @Nullable Found at(List<Token> tokens, int first) {
    Phrases.Match<Form> match = PHRASES.longestAt(tokens, first);
    return match == null
        ? null
        : new Found(quantity(match), match.meaning() == Form.BARE, match.last());
  }

  private static Quantity quantity(Phrases.Match<Form> match) {
    int number = match.numbers().isEmpty() ? 1 : match.numbers().get(0);
    return switch (match.meaning()) {
      case SOME -> Quantity.SOME;
      case ONLY -> Quantity.ONLY;
      case AT_LEAST -> Quantity.between(number, Quantity.ANY);
      case MORE_THAN -> Quantity.between(Math.max(number, number + 1), Quantity.ANY);
      case AT_MOST -> Quantity.between(0, number);
      case FEWER_THAN -> Quantity.between(0, Math.max(0, number - 1));
      case EXACTLY, BARE -> Quantity.between(number, number);
      case BETWEEN -> Quantity.between(number, match.numbers().get(1));
    };
  }
}
