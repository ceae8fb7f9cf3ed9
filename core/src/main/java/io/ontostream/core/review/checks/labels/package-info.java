/** Checks that hold a term's axioms and definition against its own label. */
@NullMarked
package io.ontostream.core.review.checks.labels;

import org.jspecify.annotations.NullMarked;
