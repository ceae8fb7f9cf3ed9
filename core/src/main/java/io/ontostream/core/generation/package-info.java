/** How any task asks a language model, and the gates that all tasks share. */
@NullMarked
package io.ontostream.core.generation;

import org.jspecify.annotations.NullMarked;
