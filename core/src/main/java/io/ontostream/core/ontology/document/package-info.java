/** A file of any syntax: its text, its declarations and where each axiom is written. */
@NullMarked
package io.ontostream.core.ontology.document;

import org.jspecify.annotations.NullMarked;
