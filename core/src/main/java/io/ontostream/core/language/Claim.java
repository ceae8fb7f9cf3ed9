package io.ontostream.core.language;

import org.semanticweb.owlapi.model.OWLAxiom;

/** An axiom that a text asserts, the words that assert it, and a confidence from 0 to 1. */
public record Claim(OWLAxiom axiom, String quote, double confidence) {}
