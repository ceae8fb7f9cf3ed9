package io.ontostream.core.review.checks.slips;

import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static java.util.stream.Collectors.joining;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.events.Severity;
import java.util.List;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;

/** "only (A and B)" of two disjoint classes allows no value, where "or" was meant. */
public final class ImpossibleFiller implements TermCheck {
  @Override
  public String id() {
    return "impossible_filler";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    return slip.conditions()
        .filter(condition -> isImpossible(inspection, condition.restriction()))
        .map(condition -> defect(slip, condition))
        .toList();
  }

  static boolean isImpossible(Inspection inspection, Restriction restriction) {
    return restriction.isUniversal()
        && restriction.filler() instanceof OWLObjectIntersectionOf both
        && inspection.unsatisfiable(both) == ENTAILED;
  }

  private static Defect defect(Slip slip, Condition condition) {
    var both = (OWLObjectIntersectionOf) condition.restriction().filler();
    OWLClassExpression either =
        condition.restriction().with(Expressions.anyOf(both.getOperandsAsList())).expression();
    String message =
        "Nothing can be %s at once, so %s allows no value at all. If any one of them was meant, write %s."
            .formatted(
                both.operands().map(slip.words()::phrase).collect(joining(" and ")),
                slip.quoted(condition.conjunct()),
                slip.quoted(either));
    return Slip.defect(
        Code.OTHER,
        Severity.WARNING,
        condition.axiom(),
        message,
        Slip.replacing(condition, either));
  }
}
