package io.ontostream.core.reading.intention;

/** What a text says of a property's values. The corpus's README has examples of each. */
public enum Sense {
  SOME,
  ONLY,
  /** Some, and only those. */
  BOTH,
  /** At least so many, and more are allowed. */
  MIN,
  /** "Needs two": at least so many, with no word on more. */
  NEED,
  MAX,
  EXACT,
  RANGE,
  NONE,
  /** A value is not required. */
  FREE,
  /** A value, or some number of them, is allowed. */
  MAY,
  /** Values of other kinds are allowed. */
  OPEN,
  /** The text states several rules. */
  MANY,
  /** The text states nothing that a restriction can. */
  OTHER;

  /** Whether it means nothing without a number. */
  public boolean isCount() {
    return this == MIN || this == NEED || this == MAX || this == EXACT || this == RANGE;
  }

  boolean isPermission() {
    return this == FREE || this == MAY || this == OPEN;
  }
}
