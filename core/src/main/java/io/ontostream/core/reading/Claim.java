package io.ontostream.core.reading;

import org.semanticweb.owlapi.model.OWLAxiom;

/** An axiom that a text asserts, the words that assert it, and a confidence from 0 to 1. */
public record Claim(OWLAxiom axiom, String quote, double confidence) {
  /** The confidence from which a claim counts as read, and not guessed. */
  public static final double CONFIDENT = 0.8;
}
