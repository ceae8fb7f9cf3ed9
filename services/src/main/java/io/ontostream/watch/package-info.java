/** Notices each save of an ontology on disk. */
@NullMarked
package io.ontostream.watch;

import org.jspecify.annotations.NullMarked;
