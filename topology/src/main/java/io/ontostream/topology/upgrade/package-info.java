/** Opens what earlier versions stored. */
@NullMarked
package io.ontostream.topology.upgrade;

import org.jspecify.annotations.NullMarked;
