package io.ontostream.core.reading.intention;

/** What a word does in a rule. The last five are numbers, by the side that they bound. */
enum Role {
  NONE,
  SUBJECT,
  PROPERTY,
  FILLER,
  GE,
  GT,
  LE,
  LT,
  EQ
}
