package io.ontostream.core.review.checks.slips;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.review.inspection.Check;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLEntity;

/** An existential restriction that its own names argue against. */
public final class OddRequirement implements Check {
  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    return slip.conditions()
        .filter(condition -> condition.restriction().atLeast() > 0)
        .flatMap(condition -> ownKind(slip, condition).or(() -> optional(slip, condition)).stream())
        .toList();
  }

  /** Right for a person's parents, but more often a restriction pasted on its own filler. */
  private static Optional<Defect> ownKind(Slip slip, Condition condition) {
    if (!condition.restriction().filler().equals(condition.owner()) || slip.isClaimed(condition)) {
      return Optional.empty();
    }
    String message =
        "The class is its own filler: %s, and so does that one, without end or in a circle. The restriction may belong on another class."
            .formatted(slip.words().clause(condition.restriction().on(condition.owner())));
    return Optional.of(
        Slip.defect(Code.WRONG_CLASS, Severity.NOTE, condition.axiom(), message, null));
  }

  private static Optional<Defect> optional(Slip slip, Condition condition) {
    if (!(condition.restriction().property() instanceof OWLEntity property)
        || !slip.inspection()
            .term()
            .vocabulary()
            .label(property)
            .toLowerCase(Locale.ROOT)
            .contains("optional")) {
      return Optional.empty();
    }
    String message =
        "The property is called optional, but %s requires a value of every %s."
            .formatted(slip.quoted(condition.conjunct()), slip.words().noun(condition.owner()));
    return Optional.of(
        Slip.defect(Code.WRONG_CONSTRAINT, Severity.NOTE, condition.axiom(), message, null));
  }
}
