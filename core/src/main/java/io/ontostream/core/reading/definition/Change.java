package io.ontostream.core.reading.definition;

import org.semanticweb.owlapi.model.OWLClassExpression;

/** An axiom's class expression as a text words it otherwise, how surely, and in which words. */
record Change(OWLClassExpression expression, double strength, String quote) {
  /** Prose is vaguer about what is nested. */
  private static final double NESTING = 0.95;

  private static final double IMPLIED_NESTING = 0.8;

  /** The same change, to the expression around this one. */
  Change inside(OWLClassExpression whole) {
    return new Change(
        whole, strength * (strength > Vote.IMPLIED ? NESTING : IMPLIED_NESTING), quote);
  }
}
