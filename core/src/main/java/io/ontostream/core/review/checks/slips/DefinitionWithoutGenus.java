package io.ontostream.core.review.checks.slips;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * An equivalence made of restrictions alone takes in everything that meets them, of whatever kind.
 * With "only" or "max" that includes everything that lacks the property.
 */
public final class DefinitionWithoutGenus implements TermCheck {
  @Override
  public String id() {
    return "equivalence_without_genus";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    Set<OWLAxiom> seen = new HashSet<>();
    return slip.conditions()
        .filter(Condition::isDefinition)
        .filter(
            c ->
                Expressions.conjuncts(c.body()).stream()
                    .allMatch(part -> Restriction.of(part).isPresent()))
        .filter(condition -> seen.add(condition.axiom()))
        .flatMap(condition -> inspect(slip, condition).stream())
        .toList();
  }

  private static Optional<Defect> inspect(Slip slip, Condition condition) {
    Inspection inspection = slip.inspection();
    OWLClass defined = condition.owner();
    Verbaliser words = slip.words();
    List<OWLClass> parents = List.copyOf(inspection.outline().parents(defined));
    boolean vacuous =
        Condition.in(condition.axiom()).stream()
            .allMatch(part -> part.restriction().atLeast() == 0);
    Edit repair =
        parents.isEmpty()
            ? new Edit(
                List.of(condition.axiom()),
                List.of(FACTORY.getOWLSubClassOfAxiom(defined, condition.body())))
            : Slip.replacing(condition, condition.conjunct(), Expressions.allOf(parents));
    String consequence;
    if (vacuous) {
      boolean everything =
          inspection.entails(FACTORY.getOWLSubClassOfAxiom(FACTORY.getOWLThing(), defined))
              == ENTAILED;
      consequence =
          "%s is %s"
              .formatted(
                  everything
                      ? "everything"
                      : "anything that has no value for "
                          + words.manchester(condition.restriction().property()),
                  words.phrase(defined));
    } else {
      Theory without = inspection.theory().edited(List.of(condition.axiom()), List.of());
      Optional<OWLClass> imposed =
          parents.stream()
              .filter(
                  parent ->
                      inspection.noting(
                              without.entails(
                                  FACTORY.getOWLSubClassOfAxiom(condition.body(), parent)))
                          == NOT_ENTAILED)
              .findFirst();
      if (imposed.isEmpty()) {
        return Optional.empty();
      }
      consequence = words.clause(FACTORY.getOWLSubClassOfAxiom(condition.body(), imposed.get()));
    }
    String message =
        "The equivalence %s names no parent class, so %s."
            .formatted(slip.quoted(condition.axiom()), consequence);
    return Optional.of(
        Slip.defect(
            Code.EQUIVALENCE_OVERRESTRICTS,
            vacuous ? Severity.WARNING : Severity.NOTE,
            condition.axiom(),
            message,
            repair));
  }
}
