/** Reads the files in which an operator configures a server. */
@NullMarked
package io.ontostream.settings;

import org.jspecify.annotations.NullMarked;
