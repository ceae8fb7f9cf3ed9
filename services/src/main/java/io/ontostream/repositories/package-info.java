/** Follows registered Git repositories, and reports their reviews back to their hosts. */
@NullMarked
package io.ontostream.repositories;

import org.jspecify.annotations.NullMarked;
