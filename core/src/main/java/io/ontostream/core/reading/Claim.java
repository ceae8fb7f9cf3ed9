package io.ontostream.core.reading;

import org.semanticweb.owlapi.model.OWLAxiom;

/** An axiom that a text asserts, the words that assert it, and a confidence from 0 to 1. */
public record Claim(OWLAxiom axiom, String quote, double confidence, Kind kind) {
  /** The confidence from which a claim counts as read, and not guessed. */
  public static final double CONFIDENT = 0.8;

  /** What part a claim plays in its text. */
  public enum Kind {
    /** The class that a definition narrows down: the "machine" of "a machine that moves fluid". */
    GENUS,
    /** Anything else, "is a subclass of" included, which gives a parent but no full definition. */
    STATEMENT
  }

  public Claim(OWLAxiom axiom, String quote, double confidence) {
    this(axiom, quote, confidence, Kind.STATEMENT);
  }
}
