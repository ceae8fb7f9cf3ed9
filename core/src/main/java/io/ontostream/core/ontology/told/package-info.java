/** What axioms state outright, looked up with no reasoner. */
@NullMarked
package io.ontostream.core.ontology.told;

import org.jspecify.annotations.NullMarked;
