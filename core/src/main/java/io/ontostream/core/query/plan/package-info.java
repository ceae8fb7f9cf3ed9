/** What a question asks for, as sets of nodes, and the same in SPARQL and in English. */
@NullMarked
package io.ontostream.core.query.plan;

import org.jspecify.annotations.NullMarked;
