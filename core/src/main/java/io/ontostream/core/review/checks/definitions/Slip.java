package io.ontostream.core.review.checks.definitions;

import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;

/** The text has {@code quote} where an axiom has {@code wrong}; {@code right} is it, if known. */
record Slip(OWLEntity wrong, String quote, @Nullable OWLObject right) {}
