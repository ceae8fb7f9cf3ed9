/** Reads what an author says that a restriction is for. */
@NullMarked
package io.ontostream.core.reading.intention;

import org.jspecify.annotations.NullMarked;
