package io.ontostream.core.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The numbers that a text holds, in digits or in words. */
public final class Numbers {
  private Numbers() {}

  public static List<BigDecimal> in(String text) {
    List<Token> tokens = Tokenizer.tokens(text);
    List<BigDecimal> numbers = new ArrayList<>();
    int next = 0;
    while (next < tokens.size()) {
      Numerals.Numeral numeral = Numerals.at(tokens, next);
      if (numeral != null) {
        numbers.add(numeral.value());
      }
      next = (numeral == null ? next : numeral.last()) + 1;
    }
    return numbers;
  }
}
