package io.ontostream.core.review;

/** The name of a kind of finding or problem. */
public enum Code {
  // Text against logic.
  MISSING_AXIOM,
  UNDEFINED_AXIOM,
  MISUSED_OPERATOR,
  WRONG_TERM,

  // Restrictions.
  DOMAIN_RANGE_MISMATCH,
  RESTRICTION_IN_RANGE,
  EQUIVALENCE_OVERRESTRICTS,
  WRONG_CONSTRAINT,
  TRIVIAL_UNIVERSAL,
  WRONG_CLASS,
  MISSING_CLOSURE,
  OTHER,

  // Logic.
  UNSATISFIABLE,
  INCONSISTENT,

  // Input.
  SYNTAX_ERROR,
  MISSING_IMPORT,

  // What could not be checked.
  UNDECIDED,
  UNREAD_DEFINITION
}
