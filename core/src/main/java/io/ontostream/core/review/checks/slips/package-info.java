/** Shapes of axioms that are nearly always slips, whatever was intended. */
@NullMarked
package io.ontostream.core.review.checks.slips;

import org.jspecify.annotations.NullMarked;
