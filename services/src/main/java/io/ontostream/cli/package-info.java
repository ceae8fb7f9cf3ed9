/** The command line: one class for each command. */
@NullMarked
package io.ontostream.cli;

import org.jspecify.annotations.NullMarked;
