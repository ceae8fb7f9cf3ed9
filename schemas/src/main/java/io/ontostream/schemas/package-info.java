/** The topic catalogue and the serde. */
@NullMarked
package io.ontostream.schemas;

import org.jspecify.annotations.NullMarked;
