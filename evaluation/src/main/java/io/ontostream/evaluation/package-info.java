/** The {@code eval} command, which has a subcommand for each accuracy suite. */
@NullMarked
package io.ontostream.evaluation;

import org.jspecify.annotations.NullMarked;
