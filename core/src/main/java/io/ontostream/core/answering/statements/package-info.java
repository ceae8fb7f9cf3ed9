/** What a passage states, and whether that agrees with every word of a question. */
@NullMarked
package io.ontostream.core.answering.statements;

import org.jspecify.annotations.NullMarked;
