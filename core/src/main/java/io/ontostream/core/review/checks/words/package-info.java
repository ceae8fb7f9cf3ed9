/**
 * What the checks of labels, ids and patterns share: a term's words, its links and its relatives.
 */
@NullMarked
package io.ontostream.core.review.checks.words;

import org.jspecify.annotations.NullMarked;
