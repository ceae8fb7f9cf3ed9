/** Turtle, RDF/XML and JSON-LD: text to triples with lines, and triples to axioms. */
@NullMarked
package io.ontostream.core.ontology.syntax.rdf;

import org.jspecify.annotations.NullMarked;
