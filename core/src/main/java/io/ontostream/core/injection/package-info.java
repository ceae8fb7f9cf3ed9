/** Plants faults in sound terms, to train a model on and to test a project's defences with. */
@NullMarked
package io.ontostream.core.injection;

import org.jspecify.annotations.NullMarked;
