/** Checks that hold a term against the way in which its neighbours are modelled. */
@NullMarked
package io.ontostream.core.review.checks.patterns;

import org.jspecify.annotations.NullMarked;
