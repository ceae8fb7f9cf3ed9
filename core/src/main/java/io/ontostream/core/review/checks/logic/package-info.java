/** What the reasoners prove of a whole ontology, and the use of retired terms. */
@NullMarked
package io.ontostream.core.review.checks.logic;

import org.jspecify.annotations.NullMarked;
