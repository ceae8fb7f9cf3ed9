/** Compares the housekeeping findings with the rows of ROBOT's report. */
@NullMarked
package io.ontostream.evaluation.robot;

import org.jspecify.annotations.NullMarked;
