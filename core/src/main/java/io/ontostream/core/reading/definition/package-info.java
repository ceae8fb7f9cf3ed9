/** Reads a definition as claims about its term. */
@NullMarked
package io.ontostream.core.reading.definition;

import org.jspecify.annotations.NullMarked;
