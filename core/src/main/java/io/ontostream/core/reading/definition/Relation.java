package io.ontostream.core.reading.definition;

/** What can be said of a term. */
public enum Relation {
  /** It is a kind of a class expression, or a sub-property of a property. */
  PARENT,
  DISJOINT,
  EQUIVALENT,
  DOMAIN,
  RANGE,
  INVERSE,
  TRANSITIVE,
  SYMMETRIC,
  ASYMMETRIC,
  REFLEXIVE,
  IRREFLEXIVE,
  FUNCTIONAL,
  INVERSE_FUNCTIONAL;

  /** Whether it is said of a property alone, with no second term. */
  public boolean isCharacteristic() {
    return compareTo(TRANSITIVE) >= 0;
  }
}
