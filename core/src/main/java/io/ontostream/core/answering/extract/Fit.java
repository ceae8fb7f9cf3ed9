package io.ontostream.core.answering.extract;

import io.ontostream.core.answering.text.Signals;

/** What speaks for one run of a sentence's words as the short answer. */
enum Fit implements Signals.Weighted {
  /** It is an amount, by how well it has the dimension that is asked for. */
  AMOUNT_ASKED(6.0),
  /** It is an amount that the question does not hold, where none is plainly asked for. */
  AMOUNT_UNASKED(1.0),
  /** It starts or ends inside an amount. */
  CUTS_AMOUNT(-3.0),
  /** The share of its words that the question has already. */
  REPEATS(-3.0),
  /** The share of the question that stands in it. */
  SWALLOWS(-2.0),
  /** The question's words stand close around it. */
  SURROUNDED(3.0),
  /** The nearest word before it is one of the question's. */
  FOLLOWS_KEYWORD(0.7),
  /** It touches or ends in the word that names the thing asked for. */
  AT_FOCUS(1.0),
  /** One of its new words means much the same as that word. */
  LIKE_FOCUS(3.0),
  /** It follows a preposition that the question leaves open. */
  FOLLOWS_PREPOSITION(0.8),
  /** It follows "is", a colon or the like. */
  FOLLOWS_COPULA(0.5),
  /** It opens as a reason, a condition, an agent, a place or a means does, as asked. */
  OPENS_AS_ASKED(3.0),
  /** It opens with a word that no answer of its sort does. */
  OPENS_BADLY(-1.5),
  /** It starts right after another content word, in the middle of a phrase. */
  OPENS_MID_PHRASE(-1.0),
  /** It ends right before another content word. */
  ENDS_MID_PHRASE(-1.0),
  /** It ends at a punctuation mark. */
  ENDS_CLAUSE(1.0),
  /** How many verbs and conjunctions it runs across. */
  CROSSES_CLAUSE(-0.7),
  /** It is written like a name, a code or a command. */
  NAME(0.7),
  /** The logarithm of its length, where a phrase is asked for. */
  PHRASE_LENGTH(0.0),
  /** The same where a clause is. */
  CLAUSE_LENGTH(0.7),
  /** It and the question both speak of a lower limit, or both of an upper one. */
  SAME_LIMIT(1.0);

  private final double weight;

  Fit(double weight) {
    this.weight = weight;
  }

  @Override
  public double weight() {
    return weight;
  }
}
