/** A whole revision: its terms, its manifest, and what it changed. */
@NullMarked
package io.ontostream.core.revision;

import org.jspecify.annotations.NullMarked;
