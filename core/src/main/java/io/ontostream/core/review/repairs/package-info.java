/** Has the reasoner try repairs, and applies those that hold. */
@NullMarked
package io.ontostream.core.review.repairs;

import org.jspecify.annotations.NullMarked;
