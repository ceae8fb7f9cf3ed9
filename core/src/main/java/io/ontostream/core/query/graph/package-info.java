/** The told and inferred facts of an ontology, and the SPARQL engine that runs on them. */
@NullMarked
package io.ontostream.core.query.graph;

import org.jspecify.annotations.NullMarked;
