/** Answers operators' questions from an ontology and manuals, with citations, or declines. */
@NullMarked
package io.ontostream.core.answering;

import org.jspecify.annotations.NullMarked;
