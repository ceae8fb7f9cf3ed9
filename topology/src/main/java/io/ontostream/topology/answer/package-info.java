/** The answerer: queries in, cited answers out. */
@NullMarked
package io.ontostream.topology.answer;

import org.jspecify.annotations.NullMarked;
