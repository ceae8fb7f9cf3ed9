package io.ontostream.core.reading.intention;

import io.ontostream.core.reading.Interval;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads any comparative or superlative beside a number: "deeper than 30", "17 at the youngest". */
final class Comparatives {
  private static final Pattern COMPARATIVE =
      Pattern.compile(
          "(?!other|rather|never|either|whatever|under|over|after)\\p{L}{3,}er|more|less|worse");
  private static final Pattern SUPERLATIVE = Pattern.compile("\\p{L}{3,}est|least|most|worst");
  private static final int NOUN_PHRASE = 3;

  private Comparatives() {}

  static Optional<Interval> around(Prose prose, Prose.Figure figure) {
    BigDecimal number = figure.interval().number();
    int first = figure.first();
    if (prose.word(first - 1).equals("than")
        && COMPARATIVE.matcher(prose.word(first - 2)).matches()) {
      return Optional.of(pointing(pointsDown(prose, first - 2), number, true));
    }
    for (int i = figure.last() + 1;
        i <= figure.last() + 1 + NOUN_PHRASE && i < prose.size() && prose.figureAt(i) == null;
        i++) {
      boolean endsPhrase = i + 2 >= prose.size() || !prose.token(i + 2).isContent();
      if (prose.word(i).equals("or")
          && endsPhrase
          && COMPARATIVE.matcher(prose.word(i + 1)).matches()) {
        return Optional.of(pointing(pointsDown(prose, i + 1), number, false));
      }
      // "17 at the youngest" names the lowest value, and so points up.
      if (prose.word(i).equals("at")
          && prose.word(i + 1).equals("the")
          && SUPERLATIVE.matcher(prose.word(i + 2)).matches()) {
        return Optional.of(pointing(!pointsDown(prose, i + 2), number, false));
      }
    }
    return Optional.empty();
  }

  private static boolean pointsDown(Prose prose, int index) {
    return TurnsOfPhrase.LESSER.has(prose.symbol(index));
  }

  private static Interval pointing(boolean down, BigDecimal number, boolean open) {
    return down ? Interval.upTo(number, open) : Interval.from(number, open);
  }
}
