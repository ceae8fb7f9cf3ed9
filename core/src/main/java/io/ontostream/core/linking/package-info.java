/** Finds where a text names the entities of a vocabulary. */
@NullMarked
package io.ontostream.core.linking;

import org.jspecify.annotations.NullMarked;
