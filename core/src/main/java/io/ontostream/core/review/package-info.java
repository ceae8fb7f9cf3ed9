/** The checks, their findings and their repairs. */
@NullMarked
package io.ontostream.core.review;

import org.jspecify.annotations.NullMarked;
