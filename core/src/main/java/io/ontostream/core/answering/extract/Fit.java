package io.ontostream.core.answering.extract;

import io.ontostream.core.answering.text.Signals;

/** What speaks for one run of a sentence's words as the short answer. */
enum Fit implements Signals.Weighted {
  /** It is an amount, by how well it has the dimension that is asked for. */
  AMOUNT_ASKED(5.1),
  /** The same where the question only hints at one. */
  AMOUNT_HINTED(2.6),
  /** It is an amount that the question does not hold, where none is plainly asked for. */
  AMOUNT_UNASKED(1.1),
  /** It starts or ends inside an amount. */
  CUTS_AMOUNT(-0.4),
  /** The share of its words that the question has already. */
  REPEATS(-1.5),
  /** The share of the question that stands in it. */
  SWALLOWS(-3.0),
  /** The question's words stand close before it. */
  PRECEDED(2.2),
  /** They stand close after it. */
  FOLLOWED(1.5),
  /** The share of the question that stands in its clause. */
  SAME_CLAUSE(1.5),

  /** It stands in a condition, and none is asked for. */
  IN_CONDITION(-0.9),
  /** It is the subject of a clause. */
  SUBJECT(2.1),
  /** It is all of a quotation. */
  QUOTED(3.2),
  /** It opens a clause, or follows "must" or "can", where a clause is asked for. */
  OPENS_CLAUSE(2.7),
  /** An "and" or an "or" carries it on. */
  CUTS_LIST(-0.6),
  /** It ends like a verb or an adjective, where a phrase is asked for. */
  ENDS_BADLY(-1.9),

  /** It touches or ends in the word that names the thing asked for. */
  AT_FOCUS(0.8),
  /** One of its new words means much the same as that word. */
  LIKE_FOCUS(2.6),
  /** It follows a preposition that the question leaves open. */
  FOLLOWS_PREPOSITION(1.3),
  /** It follows "is", a colon or the like. */
  FOLLOWS_COPULA(1.1),
  /** It opens as a reason, a condition, an agent, a place or a means does, as asked. */
  OPENS_AS_ASKED(1.7),
  /** It opens with a word that no answer of its sort does. */
  OPENS_BADLY(-1.0),
  /** It starts right after another content word, in the middle of a phrase. */
  OPENS_MID_PHRASE(-0.3),
  /** It ends right before another content word. */
  ENDS_MID_PHRASE(-2.4),
  /** It ends at a punctuation mark. */
  ENDS_CLAUSE(0.7),
  /** How many verbs and conjunctions it runs across. */
  CROSSES_CLAUSE(-0.2),
  /** It is written like a name, a code or a command. */
  NAME(1.6),
  /** The logarithm of its length, where a phrase is asked for. */
  PHRASE_LENGTH(-0.2),
  /** The same where a clause is. */
  CLAUSE_LENGTH(0.9),
  /** It and the question both speak of a lower limit, or both of an upper one. */
  SAME_LIMIT(0.5);

  private final double weight;

  Fit(double weight) {
    this.weight = weight;
  }

  @Override
  public double weight() {
    return weight;
  }
}
