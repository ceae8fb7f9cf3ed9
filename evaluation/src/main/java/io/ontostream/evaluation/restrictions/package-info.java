/** Scores verdicts on restrictions against their intentions. */
@NullMarked
package io.ontostream.evaluation.restrictions;

import org.jspecify.annotations.NullMarked;
