/** Finds the passages that may answer a question. */
@NullMarked
package io.ontostream.core.answering.search;

import org.jspecify.annotations.NullMarked;
