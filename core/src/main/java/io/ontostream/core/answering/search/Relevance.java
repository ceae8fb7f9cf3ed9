package io.ontostream.core.answering.search;

import io.ontostream.core.answering.text.Signals;

/** What speaks for one passage over another. Shares are of the question's keywords, by weight. */
public enum Relevance implements Signals.Weighted {
  /** The cosine of the question and the passage. */
  MEANING(3.7),
  /** The same for the closer of the passages beside it. */
  MEANING_BESIDE(3.5),
  /** Its BM25 score, as a share of the best. */
  BM25(0.8),
  /** The share that stands in the passage itself. */
  WORDS(-0.8),
  /** The share that stands in it, in its headings or beside it. */
  WORDS_AROUND(4.9),
  /** How close its own words come in meaning. */
  LIKE_WORDS(5.5),
  /** The share that stands around it, or has a word of like meaning in it. */
  ACCOUNTED(4.9),
  /** The share of neighbouring keywords that are neighbours in it too. */
  PHRASES(0.9),
  /** Whether it names the thing that is asked for. */
  FOCUS(1.6),
  /** Whether it holds an amount of the dimension that is asked for. */
  AMOUNT(5.0),
  /** The same where the question only hints at one. */
  AMOUNT_HINTED(-0.4),
  /** Whether the amount stands right beside a keyword. */
  AMOUNT_BESIDE(3.1),
  /** The share that stands in its stretch of the manual, three passages either way. */
  WORDS_NEARBY(2.3),
  /** The share that stands in its first few words, where its subject is. */
  SUBJECT(1.5),
  /** Whether it is a caption or a line of a listing, with no end mark. */
  FRAGMENT(-1.5),
  /** Whether it gives a reason or a condition, where one is asked for. */
  CUE(3.3),
  /** The logarithm of its length, since a long passage matches more by chance. */
  LENGTH(-1.2),
  /** Whether it is too short to say anything that the question does not. */
  NOTHING_NEW(-0.8);

  private final double weight;

  Relevance(double weight) {
    this.weight = weight;
  }

  @Override
  public double weight() {
    return weight;
  }
}
