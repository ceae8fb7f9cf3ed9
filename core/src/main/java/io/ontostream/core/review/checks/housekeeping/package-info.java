/** Names, ids and annotations: the rules of ROBOT's report, under its names, and some more. */
@NullMarked
package io.ontostream.core.review.checks.housekeeping;

import org.jspecify.annotations.NullMarked;
