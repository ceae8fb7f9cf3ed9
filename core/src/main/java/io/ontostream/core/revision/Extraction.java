package io.ontostream.core.revision;

import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reasoning.Hierarchy;
import io.ontostream.events.Manifest;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A revision, ready for review: its manifest, and its own terms by fingerprint.
 *
 * @param ontology null where the input is unusable
 * @param hierarchy as far as the reasoners inferred it
 * @param neighbourhoods null where the input is unusable
 */
public record Extraction(
    Manifest manifest,
    Map<String, Term> terms,
    @Nullable LoadedOntology ontology,
    Hierarchy hierarchy,
    @Nullable Neighbourhoods neighbourhoods) {}
