package io.ontostream.core.reasoning;

/** A reasoner's answer. A timeout or an unsupported axiom is undecided, never a no. */
public enum Entailment {
  ENTAILED,
  NOT_ENTAILED,
  UNDECIDED
}
