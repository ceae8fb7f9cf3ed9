package io.ontostream.core.ontology;

/** A term's definition and its language tag, which may be empty. */
public record Definition(String text, String language) {}
