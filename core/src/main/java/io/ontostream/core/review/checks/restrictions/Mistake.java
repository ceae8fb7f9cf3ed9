package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Restriction;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * One root cause of a mismatch.
 *
 * @param axiom the faulty axiom as its author wrote it, or null where an axiom is only lacking
 * @param restriction the faulty restriction, where the fault lies in one
 * @param forbids whether the intent is something permitted, which the axiom rules out
 */
record Mistake(
    Code code,
    Intent intent,
    @Nullable OWLAxiom axiom,
    @Nullable Restriction restriction,
    boolean forbids) {}
