/** Answers questions from the graph: each becomes a query, or is declined with the reason. */
@NullMarked
package io.ontostream.core.query;

import org.jspecify.annotations.NullMarked;
