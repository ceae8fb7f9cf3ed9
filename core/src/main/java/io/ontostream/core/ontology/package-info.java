/** Files to axioms, names and source positions. */
@NullMarked
package io.ontostream.core.ontology;

import org.jspecify.annotations.NullMarked;
