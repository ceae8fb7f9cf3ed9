/** Accuracy on labelled data sets, measured through the code that users run. */
@NullMarked
package io.ontostream.eval;

import org.jspecify.annotations.NullMarked;
