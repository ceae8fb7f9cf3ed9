/** Measures the checks on real mistakes, and on curated ontologies. */
@NullMarked
package io.ontostream.evaluation.fixes;

import org.jspecify.annotations.NullMarked;
