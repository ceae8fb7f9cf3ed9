/** The rules that a repository writes for itself: SPARQL violation queries and SHACL shapes. */
@NullMarked
package io.ontostream.core.review.checks.validation;

import org.jspecify.annotations.NullMarked;
