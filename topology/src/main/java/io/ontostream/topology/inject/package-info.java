/** The injector, which makes training examples of the terms of projects that opt in. */
@NullMarked
package io.ontostream.topology.inject;

import org.jspecify.annotations.NullMarked;
