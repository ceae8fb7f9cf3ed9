/** Axioms as objects and as text, with no way to the network. */
@NullMarked
package io.ontostream.core.ontology.axioms;

import org.jspecify.annotations.NullMarked;
