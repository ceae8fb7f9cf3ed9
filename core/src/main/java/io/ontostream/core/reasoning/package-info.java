/** Entailment, classification and justification, under deadlines. */
@NullMarked
package io.ontostream.core.reasoning;

import org.jspecify.annotations.NullMarked;
