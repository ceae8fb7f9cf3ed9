/** Compares what a term's definition claims with what its axioms say. */
@NullMarked
package io.ontostream.core.review.checks.definitions;

import org.jspecify.annotations.NullMarked;
