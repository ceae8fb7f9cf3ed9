package io.ontostream.core.reading;

import io.ontostream.core.text.Token;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the phrases of quantities.txt. */
public final class Quantities {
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
   * @param interval its numbers as they were written, or null for "some" and "only"
   */
  public record Found(Quantity quantity, boolean bare, int last, @Nullable Interval interval) {}

  private static final Phrases<Form> PHRASES =
      new Phrases<>(Quantities.class, "quantities.txt", Form::valueOf);

  private Quantities() {}

  public static @Nullable Found at(List<Token> tokens, int first) {
    Phrases.Match<Form> match = PHRASES.longestAt(tokens, first);
    if (match == null) {
      return null;
    }
    if (match.numbers().isEmpty()) {
      Quantity quantity = match.meaning() == Form.ONLY ? Quantity.ONLY : Quantity.SOME;
      return new Found(quantity, false, match.last(), null);
    }
    Form form =
        match.meaning() == Form.BARE ? afterItsUnit(tokens, first, match.last()) : match.meaning();
    Interval interval = interval(form, match.numbers());
    return new Found(interval.quantity(), form == Form.BARE, match.last(), interval);
  }

  /** "95 millimetres or more" is no bare 95. */
  private static Form afterItsUnit(List<Token> tokens, int first, int number) {
    if (number + 3 >= tokens.size() || !tokens.get(number + 2).word().equals("or")) {
      return Form.BARE;
    }
    List<Token> unitless = new ArrayList<>(tokens);
    unitless.remove(number + 1);
    Phrases.Match<Form> bound = PHRASES.longestAt(unitless, first);
    return bound != null && (bound.meaning() == Form.AT_LEAST || bound.meaning() == Form.AT_MOST)
        ? bound.meaning()
        : Form.BARE;
  }

  private static Interval interval(Form form, List<BigDecimal> numbers) {
    BigDecimal number = numbers.get(0);
    return switch (form) {
      case AT_LEAST, MORE_THAN, SOME -> Interval.from(number, form == Form.MORE_THAN);
      case AT_MOST, FEWER_THAN -> Interval.upTo(Collections.max(numbers), form == Form.FEWER_THAN);
      default -> Interval.between(number, numbers.get(numbers.size() - 1));
    };
  }
}
