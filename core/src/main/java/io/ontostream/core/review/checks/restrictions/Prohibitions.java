package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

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
                  Comparator.comparing((Condition one) -> !isInTheWay(one, cause, permission))
                      .thenComparing(one -> !one.owner().equals(permission.subject())));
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

  /** Whether it rules the example out without the rest of its axiom. */
  private static boolean isInTheWay(
      Condition condition, List<OWLAxiom> cause, Interpretation.Permission permission) {
    return Theory.of(cause)
            .edited(
                List.of(condition.axiom()), List.of(condition.restriction().on(condition.owner())))
            .unsatisfiable(permission.example())
        == Entailment.ENTAILED;
  }

  /** What was not in the way stays: one bound of "exactly two", or the rest of a list of kinds. */
  private static List<Restriction> loosened(Restriction found, Restriction allowed) {
    if (found.filler() instanceof OWLClassExpression kinds
        && allowed.filler() instanceof OWLClass kind
        && allowed.atLeast() > 0
        && !kind.isOWLThing()) {
      Set<OWLClassExpression> listed = new TreeSet<>(kinds.asDisjunctSet());
      boolean changed =
          found.isUniversal() ? listed.add(kind) : found.atMost() == 0 && listed.remove(kind);
      if (changed && !listed.isEmpty()) {
        return List.of(
            found.with(
                listed.size() == 1
                    ? listed.iterator().next()
                    : FACTORY.getOWLObjectUnionOf(listed)));
      }
    }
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
