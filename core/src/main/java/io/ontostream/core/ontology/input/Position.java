package io.ontostream.core.ontology.input;

/** Where something is written: a path from the project's root, and its first and last line. */
public record Position(String file, int line, int endLine) {}
