package io.ontostream.core.ontology;

import io.ontostream.core.review.Defect;

/** A defect that only a term's source shows, such as a restriction that is half written. */
public record SourceDefect(Defect defect, Position position) {}
