/**
 * The side that asks: it sends prompts to the worker pool, and amends reviews with what returns.
 */
@NullMarked
package io.ontostream.topology.generation;

import org.jspecify.annotations.NullMarked;
