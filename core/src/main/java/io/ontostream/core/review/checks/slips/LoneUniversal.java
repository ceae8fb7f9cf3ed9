package io.ontostream.core.review.checks.slips;

import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRange;

/**
 * "only" with no "some" holds of whatever has no value at all. That is house style in several
 * standards, so it is a note, and none where a class uses "only" throughout or its text says so.
 */
public final class LoneUniversal implements TermCheck {
  @Override
  public String id() {
    return "lone_universal";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    List<Condition> universals =
        slip.conditions().filter(condition -> condition.restriction().isUniversal()).toList();
    if (universals.isEmpty()) {
      return List.of();
    }
    List<Defect> defects = new ArrayList<>();
    for (Condition condition : universals) {
      Restriction only = condition.restriction();
      if (!ImpossibleFiller.isImpossible(inspection, only)
          && isSuspect(slip, condition, universals)) {
        Restriction some = only.with(Restriction.Kind.SOME, 1);
        OWLClassExpression bare = some.expression().getObjectComplementOf();
        OWLClassExpression example = Expressions.allOf(List.of(condition.owner(), bare));
        if (inspection.unsatisfiable(example) == NOT_ENTAILED) {
          String message =
              "%s does not require any value, so the reasoner accepts %s. If there must be one, add %s."
                  .formatted(
                      slip.quoted(condition.conjunct()),
                      slip.words().phrase(example),
                      slip.quoted(some.expression()));
          Edit repair =
              condition.isDefinition()
                  ? Slip.replacing(condition, condition.conjunct(), some.expression())
                  : new Edit(List.of(), List.of(some.on(condition.owner())));
          defects.add(
              Slip.defect(
                  Code.TRIVIAL_UNIVERSAL, Severity.NOTE, condition.axiom(), message, repair));
        }
      }
    }
    return defects;
  }

  private static boolean isSuspect(Slip slip, Condition condition, List<Condition> universals) {
    Restriction only = condition.restriction();
    if (condition.isDefinition()) {
      return true;
    }
    // "Its prerequisites are subjects too" types a value, as a range would.
    boolean typesOnly =
        only.filler() instanceof OWLDataRange
            || slip.inspection().outline().ranges(only.property()).stream()
                .anyMatch(range -> range.type().equals(only.filler()))
            || slip.inspection().outline().isA(condition.owner(), only.filler());
    return !typesOnly && universals.size() == 1 && !slip.isClaimed(condition);
  }
}
