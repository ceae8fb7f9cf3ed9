/** The tally, which closes each revision, and the ledger that it keeps. */
@NullMarked
package io.ontostream.topology.tally;

import org.jspecify.annotations.NullMarked;
