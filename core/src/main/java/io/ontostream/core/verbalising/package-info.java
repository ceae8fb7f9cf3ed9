/** The verbaliser: axioms in plain English, and in Manchester syntax with labels. */
@NullMarked
package io.ontostream.core.verbalising;

import org.jspecify.annotations.NullMarked;
