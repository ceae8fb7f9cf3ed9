/** Runs HermiT where it can be killed, so that a server outlives whatever it is asked. */
@NullMarked
package io.ontostream.core.reasoning.isolation;

import org.jspecify.annotations.NullMarked;
