/** Who may do what over HTTP. */
@NullMarked
package io.ontostream.gateway.access;

import org.jspecify.annotations.NullMarked;
