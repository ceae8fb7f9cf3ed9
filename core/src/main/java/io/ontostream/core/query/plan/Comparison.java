package io.ontostream.core.query.plan;

/** How one number stands to another. */
public enum Comparison {
  MORE(">", "more than"),
  LESS("<", "less than"),
  AT_LEAST(">=", "at least"),
  AT_MOST("<=", "at most"),
  EQUAL("=", "exactly");

  final String symbol;
  final String words;

  Comparison(String symbol, String words) {
    this.symbol = symbol;
    this.words = words;
  }

  public boolean isUpward() {
    return this == MORE || this == AT_LEAST;
  }

  public boolean holds(double one, double other) {
    return switch (this) {
      case MORE -> one > other;
      case LESS -> one < other;
      case AT_LEAST -> one >= other;
      case AT_MOST -> one <= other;
      case EQUAL -> one == other;
    };
  }
}
