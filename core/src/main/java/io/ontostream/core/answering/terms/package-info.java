/** The ontology as the answerer knows it, and the answers that it gives by itself. */
@NullMarked
package io.ontostream.core.answering.terms;

import org.jspecify.annotations.NullMarked;
