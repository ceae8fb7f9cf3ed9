/** Puts processors, the gateway and the embedded parts together into running processes. */
@NullMarked
package io.ontostream.node;

import org.jspecify.annotations.NullMarked;
