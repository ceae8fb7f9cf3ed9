/** The one linker, the one reader and the one verbaliser. */
@NullMarked
package io.ontostream.core.language;

import org.jspecify.annotations.NullMarked;
