/** Competency questions. */
@NullMarked
package io.ontostream.core.questions;

import org.jspecify.annotations.NullMarked;
