/** Users' files as bytes and text, and the limits on them. */
@NullMarked
package io.ontostream.core.ontology.input;

import org.jspecify.annotations.NullMarked;
