/** Manuals in five formats, cut into passages that keep their headings, pages and lists. */
@NullMarked
package io.ontostream.core.answering.manuals;

import org.jspecify.annotations.NullMarked;
