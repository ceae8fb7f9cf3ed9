package io.ontostream.core.review.checks.logic;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Severity;

/** An axiom that reasoners refuse, and that was left out so that the rest could be checked. */
public final class UnsupportedAxiom implements RevisionCheck {
  @Override
  public String id() {
    return Code.UNSUPPORTED_AXIOM.checkId();
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    revision
        .unsupportedAxioms()
        .forEach(
            (axiom, fault) -> {
              String message =
                  fault
                      + " The reasoner ran without this axiom: "
                      + Reasons.words(revision).manchester(axiom);
              Owners.of(axiom).stream()
                  .filter(revision.ontology()::isOwn)
                  .min(Description.ORDER)
                  .ifPresentOrElse(
                      owner ->
                          reporter.defect(
                              owner,
                              Defect.certain(
                                  Code.UNSUPPORTED_AXIOM, Severity.ERROR, axiom, message)),
                      () -> reporter.problem(Code.UNDECIDED, Severity.WARNING, message, null));
            });
  }
}
