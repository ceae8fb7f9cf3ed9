/** Question and answer pairs, made from a manual's statements, for fine-tuning a model. */
@NullMarked
package io.ontostream.core.answering.training;

import org.jspecify.annotations.NullMarked;
