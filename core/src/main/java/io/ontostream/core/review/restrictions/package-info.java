/** Whether restrictions say what their author intended: verdicts, explanations and repairs. */
@NullMarked
package io.ontostream.core.review.restrictions;

import org.jspecify.annotations.NullMarked;
