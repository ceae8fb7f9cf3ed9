/** One file to axioms and their lines, in each syntax. Nothing here opens a file or a socket. */
@NullMarked
package io.ontostream.core.ontology.syntax;

import org.jspecify.annotations.NullMarked;
