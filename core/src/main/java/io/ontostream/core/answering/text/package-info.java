/** The English of questions and manuals: words, amounts, and what a question asks for. */
@NullMarked
package io.ontostream.core.answering.text;

import org.jspecify.annotations.NullMarked;
