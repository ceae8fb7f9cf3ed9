package io.ontostream.core.review.checks.slips;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.events.Severity;
import java.util.List;

/**
 * A class that requires one of its own kind: right for a person's parents, but more often a paste.
 */
public final class OwnFiller implements TermCheck {
  @Override
  public String id() {
    return "own_filler";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    return slip.conditions()
        .filter(condition -> condition.restriction().atLeast() > 0 && !condition.isDefinition())
        .filter(condition -> condition.restriction().filler().equals(condition.owner()))
        .filter(condition -> !slip.isClaimed(condition))
        .map(condition -> defect(slip, condition))
        .toList();
  }

  private static Defect defect(Slip slip, Condition condition) {
    String message =
        "The class is its own filler: %s, and so does that one, without end or in a circle. The restriction may belong on another class."
            .formatted(slip.words().clause(condition.restriction().on(condition.owner())));
    return Slip.defect(Code.WRONG_CLASS, Severity.NOTE, condition.axiom(), message, null)
        .asSuspicion();
  }
}
