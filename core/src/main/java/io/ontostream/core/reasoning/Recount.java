package io.ontostream.core.reasoning;

import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * Completes a classification that was made with the large numbers hidden: each class that one
 * reaches is tried again with the real numbers.
 */
final class Recount {
  private final Modules modules;
  private final Set<OWLAxiom> counting;
  private final Placements placed;
  private final Deadline deadline;

  Recount(List<OWLAxiom> axioms, Placements placed, Deadline deadline) {
    this.modules = Modules.of(axioms);
    this.counting = axioms.stream().filter(LargeNumbers::occurIn).collect(Collectors.toSet());
    this.placed = placed;
    this.deadline = deadline;
  }

  /** Amends the places of the classes, and gives those that it cannot settle. */
  List<OWLClass> leavesOpen(List<OWLClass> classes) {
    List<OWLClass> open = new ArrayList<>();
    for (OWLClass type : classes) {
      if (placed.lineages.containsKey(type) && !settles(type)) {
        open.add(type);
      }
    }
    return open;
  }

  /** A class's module names every class that can be above it. */
  private boolean settles(OWLClass type) {
    List<OWLAxiom> module = modules.forSignature(List.of(type));
    if (module.stream().noneMatch(counting::contains)) {
      return true;
    }
    Theory theory = Theory.of(module);
    Entailment isEmpty = ask(theory, type, Axioms.FACTORY.getOWLNothing());
    if (isEmpty == Entailment.ENTAILED) {
      placed.markEmpty(type);
    }
    if (isEmpty != Entailment.NOT_ENTAILED) {
      return isEmpty == Entailment.ENTAILED;
    }
    Set<OWLClass> lineage = placed.above(List.of(type));
    placed.lineages.put(type, lineage);
    for (OWLClass other : classes(module)) {
      Entailment isUnder = lineage.contains(other) ? Entailment.ENTAILED : ask(theory, type, other);
      if (isUnder == Entailment.UNDECIDED) {
        return false;
      } else if (isUnder == Entailment.ENTAILED) {
        lineage.add(other);
      }
    }
    return true;
  }

  private Entailment ask(Theory theory, OWLClass sub, OWLClass sup) {
    return deadline.passed()
        ? Entailment.UNDECIDED
        : theory.entails(Axioms.FACTORY.getOWLSubClassOfAxiom(sub, sup));
  }

  private static List<OWLClass> classes(List<OWLAxiom> axioms) {
    return axioms.stream()
        .flatMap(OWLAxiom::classesInSignature)
        .filter(type -> !type.isBuiltIn())
        .distinct()
        .sorted()
        .toList();
  }
}
