package io.ontostream.core.review.checks.logic;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.reasoning.Classifier;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Severity;
import java.util.Comparator;

/** The settings ask for ELK, and the ontology has axioms that it skips. */
public final class BeyondElk implements RevisionCheck {
  @Override
  public String id() {
    return "beyond_elk";
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    if (revision.ontology().reasoning().choice() != Reasoning.Choice.ELK) {
      return;
    }
    revision.reasonedAxioms().stream()
        .filter(axiom -> !Classifier.isEl(axiom))
        .min(Comparator.naturalOrder())
        .ifPresent(
            first ->
                reporter.problem(
                    Code.UNSUPPORTED_AXIOM,
                    Severity.NOTE,
                    "ELK classified this ontology, as its settings ask. It skips 'only', inverses, counting, data values, keys and rules, and uses 'or', 'not', ranges and individuals in part. To check these too, use --reasoner auto.",
                    Reasons.position(revision, first)));
  }
}
