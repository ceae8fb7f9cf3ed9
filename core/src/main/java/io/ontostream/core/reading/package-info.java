/** Claims, and the quantities that every reader of text shares. */
@NullMarked
package io.ontostream.core.reading;

import org.jspecify.annotations.NullMarked;
