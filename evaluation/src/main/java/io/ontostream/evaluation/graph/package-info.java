/** Scores the answers to questions on ontologies and graphs. */
@NullMarked
package io.ontostream.evaluation.graph;

import org.jspecify.annotations.NullMarked;
