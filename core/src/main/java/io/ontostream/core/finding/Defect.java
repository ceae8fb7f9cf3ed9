package io.ontostream.core.finding;

import io.ontostream.events.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * What a check suspects. The reviewer merges the defects of one axiom, has the reasoner try their
 * repairs, and only then issues findings.
 *
 * @param likelihood from 0 to 1, which orders a term's findings
 * @param axiom the axiom concerned; the absent one where an axiom is missing
 * @param quote the disputed words
 */
public record Defect(
    List<Code> codes,
    Severity severity,
    double likelihood,
    @Nullable OWLAxiom axiom,
    String message,
    @Nullable String quote,
    @Nullable Edit repair) {

  public Defect withRepair(@Nullable Edit other) {
    return new Defect(codes, severity, likelihood, axiom, message, quote, other);
  }
}
