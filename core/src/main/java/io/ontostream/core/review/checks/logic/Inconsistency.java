package io.ontostream.core.review.checks.logic;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Objects;
import org.semanticweb.owlapi.model.OWLAxiom;

/** No world fits all the axioms. */
public final class Inconsistency implements RevisionCheck {
  @Override
  public String id() {
    return Code.INCONSISTENT.checkId();
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    if (!revision.classification().inconsistent()) {
      return;
    }
    OWLAxiom absurd = FACTORY.getOWLSubClassOfAxiom(FACTORY.getOWLThing(), FACTORY.getOWLNothing());
    List<OWLAxiom> reason =
        Theory.of(revision.reasonedAxioms().stream().sorted().toList()).justification(absurd);
    Position at =
        reason.stream()
            .map(axiom -> Reasons.position(revision, axiom))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    String message =
        "The ontology contradicts itself, so everything follows from it."
            + Reasons.cited(revision, reason);
    reporter.problem(Code.INCONSISTENT, Severity.ERROR, message, at);
  }
}
