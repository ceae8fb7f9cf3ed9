/** Applies a repair to the text of an ontology file, and leaves every other line as it is. */
@NullMarked
package io.ontostream.core.ontology.patch;

import org.jspecify.annotations.NullMarked;
