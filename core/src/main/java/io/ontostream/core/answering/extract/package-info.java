/** The short answer, its quotes and its citations. */
@NullMarked
package io.ontostream.core.answering.extract;

import org.jspecify.annotations.NullMarked;
