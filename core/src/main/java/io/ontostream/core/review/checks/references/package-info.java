/** Checks of ids: those that lead nowhere, to another term than was meant, or back to their own. */
@NullMarked
package io.ontostream.core.review.checks.references;

import org.jspecify.annotations.NullMarked;
