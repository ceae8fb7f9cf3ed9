/** What models are asked to do. Each task makes its prompt and puts the reply through its gate. */
@NullMarked
package io.ontostream.core.generation.tasks;

import org.jspecify.annotations.NullMarked;
