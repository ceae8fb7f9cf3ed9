/** Reads the noun phrases of a question as selections, by the graph's own names and paths. */
@NullMarked
package io.ontostream.core.query.read;

import org.jspecify.annotations.NullMarked;
