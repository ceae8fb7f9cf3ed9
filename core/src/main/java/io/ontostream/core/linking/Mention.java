package io.ontostream.core.linking;

import org.semanticweb.owlapi.model.OWLEntity;

/** Characters {@code start} up to {@code end} of a text name an entity; 1 is an exact match. */
public record Mention(OWLEntity entity, int start, int end, double score) {}
