/** Sentence and word vectors from the MiniLM model that ships in the build. */
@NullMarked
package io.ontostream.core.text.embedding;

import org.jspecify.annotations.NullMarked;
