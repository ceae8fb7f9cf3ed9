package io.ontostream.core.ontology;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.input.Position;

/** A defect that only a term's source shows, such as a restriction that is half written. */
public record SourceDefect(String check, Defect defect, Position position) {}
