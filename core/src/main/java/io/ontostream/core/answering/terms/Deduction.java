package io.ontostream.core.answering.terms;

import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * What the ontology says to a question.
 *
 * @param explanation the evidence in English
 */
public record Deduction(
    String answer, String explanation, List<OWLEntity> terms, List<OWLAxiom> axioms) {}
