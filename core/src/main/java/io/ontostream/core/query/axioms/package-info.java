/** Whether an axiom holds: as a reasoner replies, and as a SPARQL query. */
@NullMarked
package io.ontostream.core.query.axioms;

import org.jspecify.annotations.NullMarked;
