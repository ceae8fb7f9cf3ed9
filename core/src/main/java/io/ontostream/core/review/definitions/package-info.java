/** Compares what a term's definition claims with what its axioms say. */
@NullMarked
package io.ontostream.core.review.definitions;

import org.jspecify.annotations.NullMarked;
