package io.ontostream.core.review.checks.slips;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.core.text.Label;
import io.ontostream.events.Severity;
import java.util.List;
import org.semanticweb.owlapi.model.OWLEntity;

/** A restriction requires a value of a property that is called optional. */
public final class RequiredOptional implements TermCheck {
  @Override
  public String id() {
    return "required_optional";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    return slip.conditions()
        .filter(condition -> condition.restriction().atLeast() > 0)
        .filter(
            condition ->
                condition.restriction().property() instanceof OWLEntity property
                    && Label.of(inspection.term().vocabulary().label(property))
                        .lemmas()
                        .contains("optional"))
        .map(condition -> defect(slip, condition))
        .toList();
  }

  private static Defect defect(Slip slip, Condition condition) {
    String message =
        "The property is called optional, but %s requires a value of every %s."
            .formatted(slip.quoted(condition.conjunct()), slip.words().noun(condition.owner()));
    return Slip.defect(Code.WRONG_CONSTRAINT, Severity.NOTE, condition.axiom(), message, null);
  }
}
