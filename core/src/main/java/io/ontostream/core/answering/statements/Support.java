package io.ontostream.core.answering.statements;

/** How a statement accounts for a word of a question. Each step down earns a quarter less. */
public enum Support {
  /** It has the word, or a unit that says the same. */
  SAID(1),
  /** Its heading, caption or lead-in has the word. */
  CONTEXT(1),
  /** The word says what the whole manual is about. */
  TOPIC(1),
  /** It or its context has a synonym. */
  SYNONYM(1),
  /** The word is in a part of its sentence that belongs to another figure. */
  SHARED(0.75),
  /** It has a word of like meaning. */
  ALIKE(0.75),
  /** The word is only in a sentence beside it. */
  NEARBY(0.5),
  MISSING(0);

  final double credit;

  Support(double credit) {
    this.credit = credit;
  }

  public boolean isExact() {
    return credit == 1;
  }
}
