/** Measures answers against labelled ones, and compares the systems that gave them. */
@NullMarked
package io.ontostream.evaluation.answers;

import org.jspecify.annotations.NullMarked;
