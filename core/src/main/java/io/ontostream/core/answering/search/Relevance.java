package io.ontostream.core.answering.search;

import io.ontostream.core.answering.text.Signals;

/** What speaks for one passage over another. Shares are of the question's keywords, by weight. */
public enum Relevance implements Signals.Weighted {
  /** The cosine of the question and the passage. */
  MEANING(6.0),
  /** The same for the closer of the passages beside it. */
  MEANING_BESIDE(1.0),
  /** Its BM25 score, as a share of the best. */
  BM25(1.0),
  /** The share that stands in the passage itself. */
  WORDS(2.0),
  /** The share that stands in it, in its headings or beside it. */
  WORDS_AROUND(6.0),
  /** How close its own words come in meaning. */
  LIKE_WORDS(6.0),
  /** The share that stands around it, or has a word of like meaning in it. */
  ACCOUNTED(2.0),
  /** The share of neighbouring keywords that are neighbours in it too. */
  PHRASES(1.0),
  /** Whether it names the thing that is asked for. */
  FOCUS(0.5),
  /** Whether it holds an amount of the dimension that is asked for. */
  AMOUNT(3.0),
  /** Whether it gives a reason or a condition, where one is asked for. */
  CUE(1.0),
  /** The logarithm of its length, since a long passage matches more by chance. */
  LENGTH(-0.5),
  /** Whether it is too short to say anything that the question does not. */
  NOTHING_NEW(-2.0);

  private final double weight;

  Relevance(double weight) {
    this.weight = weight;
  }

  @Override
  public double weight() {
    return weight;
  }
}
