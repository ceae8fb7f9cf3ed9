package io.ontostream.core.answering.extract;

import io.ontostream.core.answering.text.Signals;

/** What makes a term one that an answer is about. A sum above 0 earns it a citation. */
enum Centrality implements Signals.Weighted {
  BASE(-3.6),
  /** The question names it. */
  IN_QUESTION(3.3),
  /** The passage names it. */
  IN_PASSAGE(2.0),
  /** The passage's nearest heading or its lead-in names it. */
  IN_HEADING(1.3),
  /** The short answer names it. */
  IN_ANSWER(2.0),
  /** The share of the question that its name accounts for. */
  ASKED_SHARE(5.3),
  /** The logarithm of the number of words in its label. */
  SPECIFIC(0.6),
  /** The share of its label's words that neither the question nor the passage has. */
  UNSAID(-4.8),
  /** The logarithm of how many classes are directly below it. */
  BROAD(-1.0),
  /** Its label's words are in the passage or its context, in whatever order. */
  SAID(0.6),
  /** The words of its label stand close together, though not as its name. */
  TOGETHER(2.0),
  /** A narrower term is named too. */
  HAS_NARROWER(-1.4),
  /** Its name only qualifies the next word, as "water" does in "water hammer". */
  QUALIFIES(-1.3),
  /** It is retired, or is no class. */
  MARGINAL(-6.4);

  private final double weight;

  Centrality(double weight) {
    this.weight = weight;
  }

  @Override
  public double weight() {
    return weight;
  }
}
