/** Definitions against axioms: VSPO's metrics, and mistakes that maintainers really fixed. */
@NullMarked
package io.ontostream.evaluation.definitions;

import org.jspecify.annotations.NullMarked;
