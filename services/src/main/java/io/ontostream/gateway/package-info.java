/** The HTTP side: commits and questions in, committed state out. */
@NullMarked
package io.ontostream.gateway;

import org.jspecify.annotations.NullMarked;
