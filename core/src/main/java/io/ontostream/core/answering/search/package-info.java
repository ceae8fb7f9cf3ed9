/** Finds the passages that may answer a question, and judges whether the best one does. */
@NullMarked
package io.ontostream.core.answering.search;

import org.jspecify.annotations.NullMarked;
