package io.ontostream.core.answering.statements;

/** How a statement accounts for a word of a question. */
enum Support {
  /** It has the word, or a unit that says the same. */
  SAID,
  /** Its heading, caption or lead-in has the word. */
  CONTEXT,
  /** The word says what the whole manual is about. */
  TOPIC,
  /** It or its context has a synonym. */
  SYNONYM,
  /** The word is only in another figure's part of its sentence, or in a sentence beside it. */
  NEARBY,
  MISSING;

  boolean isExact() {
    return this != NEARBY && this != MISSING;
  }
}
