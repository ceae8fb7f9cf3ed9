package io.ontostream.core.finding;

import io.ontostream.events.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * What a check reports. The reviewer merges the defects of one axiom, has the reasoner try their
 * repairs, and only then issues findings.
 *
 * @param likelihood from 0 to 1, which orders a term's findings
 * @param axiom the axiom concerned; the absent one where an axiom is missing
 * @param quote the disputed words
 * @param suspicion whether it is a note that is mostly wrong of a settled term, but worth a warning
 *     in the review of the commit that brings it
 * @param variant what tells it from the check's other defects of that term and axiom; mostly empty
 */
public record Defect(
    List<Code> codes,
    Severity severity,
    double likelihood,
    @Nullable OWLAxiom axiom,
    String message,
    @Nullable String quote,
    @Nullable Edit repair,
    boolean suspicion,
    String variant) {

  public Defect(
      List<Code> codes,
      Severity severity,
      double likelihood,
      @Nullable OWLAxiom axiom,
      String message,
      @Nullable String quote,
      @Nullable Edit repair) {
    this(codes, severity, likelihood, axiom, message, quote, repair, false, "");
  }

  /** What a parser or a reasoner showed, which needs no words of a text and comes first. */
  public static Defect certain(
      Code code, Severity severity, @Nullable OWLAxiom axiom, String message) {
    return new Defect(List.of(code), severity, 1, axiom, message, null, null);
  }

  public static Defect warning(
      Code code, double likelihood, @Nullable OWLAxiom axiom, String message) {
    return new Defect(List.of(code), Severity.WARNING, likelihood, axiom, message, null, null);
  }

  public Defect asNote() {
    return new Defect(
        codes, Severity.NOTE, likelihood, axiom, message, quote, repair, false, variant);
  }

  public Defect asSuspicion() {
    return new Defect(
        codes, Severity.NOTE, likelihood, axiom, message, quote, repair, true, variant);
  }

  /** A warning stays one where the evidence is strong, and is else a suspicion. */
  public Defect suspicionUnless(boolean strong) {
    return strong || severity == Severity.NOTE ? this : asSuspicion();
  }

  public Defect withRepair(@Nullable Edit other) {
    return new Defect(
        codes, severity, likelihood, axiom, message, quote, other, suspicion, variant);
  }

  public Defect withQuote(@Nullable String other) {
    return new Defect(
        codes, severity, likelihood, axiom, message, other, repair, suspicion, variant);
  }

  public Defect withVariant(String other) {
    return new Defect(codes, severity, likelihood, axiom, message, quote, repair, suspicion, other);
  }
}
