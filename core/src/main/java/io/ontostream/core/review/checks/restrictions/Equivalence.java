package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/** An equivalence where only a necessary condition was meant, or the other way round. */
final class Equivalence {
  private Equivalence() {}

  /** Splits an unintended definition into the subclass axioms that it implies. */
  static void weaken(Intent intent, Draft draft) {
    if (intent.definition() != null) {
      return;
    }
    Fillers fillers = new Fillers(draft.outline(), intent.property());
    own(intent, draft)
        .filter(Condition::isDefinition)
        .filter(
            s -> intent.fillers().stream().anyMatch(f -> fillers.akin(s.restriction().filler(), f)))
        .findFirst()
        .ifPresent(
            condition -> {
              draft.blame(Code.EQUIVALENCE_OVERRESTRICTS, intent, condition);
              draft.replace(
                  List.of(condition.axiom()),
                  Expressions.conjuncts(condition.body()).stream()
                      .map(part -> FACTORY.getOWLSubClassOfAxiom(intent.subject(), part))
                      .toList());
            });
  }

  /** Makes a definition of conditions that were meant to be sufficient. */
  static void strengthen(Intent intent, Draft draft) {
    OWLAxiom definition = intent.definition();
    if (definition == null
        || own(intent, draft).anyMatch(Condition::isDefinition)
        || !draft.refuted(draft.theory().entails(definition))) {
      return;
    }
    List<Condition> necessary =
        own(intent, draft)
            .filter(s -> s.body().equals(s.conjunct()))
            .filter(s -> intent.restrictions().stream().anyMatch(s.restriction()::hasShapeOf))
            .filter(s -> intent.fillers().contains(s.restriction().filler()))
            .toList();
    if (draft.mistakes().isEmpty()) {
      draft.blame(Code.OTHER, intent, necessary.isEmpty() ? null : necessary.get(0).axiom(), null);
    }
    draft.replace(necessary.stream().map(Condition::axiom).toList(), List.of(definition));
  }

  private static Stream<Condition> own(Intent intent, Draft draft) {
    return draft.outline().conditions(intent.subject(), intent.property()).stream()
        .filter(condition -> condition.owner().equals(intent.subject()));
  }
}
