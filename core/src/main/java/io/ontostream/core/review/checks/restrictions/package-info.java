/** Whether restrictions say what their author intended: verdicts, explanations and repairs. */
@NullMarked
package io.ontostream.core.review.checks.restrictions;

import org.jspecify.annotations.NullMarked;
