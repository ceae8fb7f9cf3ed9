/** Server-sent events. */
@NullMarked
package io.ontostream.gateway.live;

import org.jspecify.annotations.NullMarked;
