/** What a check is given, and what it gives back. */
@NullMarked
package io.ontostream.core.review.inspection;

import org.jspecify.annotations.NullMarked;
