/** Times the product as its users run it, beside a peer. */
@NullMarked
package io.ontostream.evaluation.bench;

import org.jspecify.annotations.NullMarked;
