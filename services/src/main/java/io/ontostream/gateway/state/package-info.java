/** The gateway's view of every project. */
@NullMarked
package io.ontostream.gateway.state;

import org.jspecify.annotations.NullMarked;
