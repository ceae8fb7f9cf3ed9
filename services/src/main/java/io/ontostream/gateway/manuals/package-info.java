/** A project's manuals, opened at a citation. */
@NullMarked
package io.ontostream.gateway.manuals;

import org.jspecify.annotations.NullMarked;
