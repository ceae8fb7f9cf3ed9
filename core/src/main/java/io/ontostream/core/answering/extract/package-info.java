/** Takes from the best passage the short answer, the quote and the terms to cite. */
@NullMarked
package io.ontostream.core.answering.extract;

import org.jspecify.annotations.NullMarked;
