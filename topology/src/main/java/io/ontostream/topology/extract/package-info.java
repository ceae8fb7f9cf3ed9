/** The extractor: commits in; terms, manifests and the answerer's knowledge out. */
@NullMarked
package io.ontostream.topology.extract;

import org.jspecify.annotations.NullMarked;
