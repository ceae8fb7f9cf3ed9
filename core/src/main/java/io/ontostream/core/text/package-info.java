/** Tokens, sentences, stems, numbers, units, identifiers and negation: one reader of each. */
@NullMarked
package io.ontostream.core.text;

import org.jspecify.annotations.NullMarked;
