package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reasoning.Entailment;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Finds the axioms that rule out what an intention permits. */
final class Prohibitions {
  private Prohibitions() {}

  static void mend(Interpretation.Permission permission, Draft draft) {
    Intent permitted = Intent.of(permission);
    // Each round takes a restriction or an axiom away, so the rounds come to an end.
    while (!draft.refuted(draft.theory().unsatisfiable(permission.example()))
        && !draft.isUndecided()) {
      List<OWLAxiom> cause = cause(permission, draft);
      Optional<Condition> restricting =
          cause.stream()
              .flatMap(axiom -> Condition.in(axiom).stream())
              .filter(
                  condition ->
                      draft
                          .outline()
                          .superProperties(permitted.property())
                          .contains(draft.outline().named(condition.restriction().property())))
              .min(
                  Comparator.comparing(
                      condition -> !condition.owner().equals(permission.subject())));
      Optional<OWLAxiom> functional =
          draft.outline().functionality(permitted.property()).stream()
              .filter(cause::contains)
              .findFirst();
      if (restricting.isPresent()) {
        draft.blameForForbidding(Code.WRONG_CONSTRAINT, permitted, restricting.get().axiom());
        draft.rewrite(
            List.of(restricting.get()),
            restricting.get().owner(),
            loosened(restricting.get().restriction(), permission.restriction()));
      } else if (functional.isPresent()) {
        draft.blameForForbidding(Code.WRONG_CONSTRAINT, permitted, functional.get());
        draft.replace(List.of(functional.get()), List.of());
      } else {
        int before = draft.mistakes().size();
        DomainRangeMismatch.mend(permitted, draft);
        if (draft.mistakes().size() == before) {
          cause.stream()
              .findFirst()
              .ifPresentOrElse(
                  axiom -> draft.blameForForbidding(Code.OTHER, permitted, axiom),
                  () -> draft.refuted(Entailment.UNDECIDED));
        }
        return;
      }
    }
  }

  /** Of "exactly two", the bound that was not in the way stays. */
  private static List<Restriction> loosened(Restriction found, Restriction allowed) {
    if (found.kind() != Restriction.Kind.EXACTLY || found.count() == 0) {
      return List.of();
    }
    return List.of(
        found.with(
            allowed.atMost() < found.count() ? Restriction.Kind.MAX : Restriction.Kind.MIN,
            found.count()));
  }

  /** With their annotations. */
  private static List<OWLAxiom> cause(Interpretation.Permission permission, Draft draft) {
    List<OWLAxiom> bare =
        draft
            .theory()
            .justification(
                FACTORY.getOWLSubClassOfAxiom(permission.example(), FACTORY.getOWLNothing()));
    return draft.axioms().stream()
        .filter(axiom -> bare.contains(axiom.<OWLAxiom>getAxiomWithoutAnnotations()))
        .toList();
  }
}
