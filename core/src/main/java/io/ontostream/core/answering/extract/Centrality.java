package io.ontostream.core.answering.extract;

import io.ontostream.core.answering.text.Signals;

/** What makes a term one that an answer is about. A sum above 0 earns it a citation. */
enum Centrality implements Signals.Weighted {
  BASE(-3.0),
  /** The question names it. */
  IN_QUESTION(3.0),
  /** The passage names it. */
  IN_PASSAGE(1.0),
  /** The passage's nearest heading or its lead-in names it. */
  IN_HEADING(1.0),
  /** The short answer names it. */
  IN_ANSWER(1.5),
  /** The share of the question that its name accounts for. */
  ASKED_SHARE(3.0),
  /** The logarithm of the number of words in its label. */
  SPECIFIC(0.7),
  /** A narrower term is named too. */
  HAS_NARROWER(-1.5),
  /** Its name only qualifies the next word, as "water" does in "water hammer". */
  QUALIFIES(-1.0),
  /** It is retired, or is no class. */
  MARGINAL(-3.0);

  private final double weight;

  Centrality(double weight) {
    this.weight = weight;
  }

  @Override
  public double weight() {
    return weight;
  }
}
