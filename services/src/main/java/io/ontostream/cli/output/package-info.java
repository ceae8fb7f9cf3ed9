/** Reviews as text, JSON Lines, SARIF and Markdown. */
@NullMarked
package io.ontostream.cli.output;

import org.jspecify.annotations.NullMarked;
