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

  /** What a parser or a reasoner showed, which needs no words of a text and comes first. */
  public static Defect certain(
      Code code, Severity severity, @Nullable OWLAxiom axiom, String message) {
    return new Defect(List.of(code), severity, 1, axiom, message, null, null);
  }

  public Defect asNote() {
    return new Defect(codes, Severity.NOTE, likelihood, axiom, message, quote, repair);
  }

  public Defect withRepair(@Nullable Edit other) {
    return new Defect(codes, severity, likelihood, axiom, message, quote, other);
  }
}
