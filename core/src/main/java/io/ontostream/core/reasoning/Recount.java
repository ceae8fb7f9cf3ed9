package io.ontostream.core.reasoning;

import io.ontostream.core.ontology.axioms.Axioms;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * Completes a classification that was made with the large numbers hidden: each class that one
 * reaches is tried again with the real numbers.
 */
final class Recount {
  private final Map<OWLClass, List<OWLClass>> edges;
  private final Set<OWLClass> empty;
  private final Deadline deadline;

  private Recount(Classification found, Deadline deadline) {
    this.edges = new HashMap<>(found.hierarchy().edges());
    this.empty = new HashSet<>(found.unsatisfiable());
    this.deadline = deadline;
  }

  static Classification of(Classification found, List<OWLAxiom> axioms, Deadline deadline) {
    Recount recount = new Recount(found, deadline);
    Modules modules = Modules.of(axioms);
    Set<OWLAxiom> counting =
        axioms.stream().filter(LargeNumbers::occurIn).collect(Collectors.toSet());
    String incomplete = null;
    for (OWLClass type : classes(axioms)) {
      List<OWLAxiom> module = modules.forSignature(List.of(type));
      if (!recount.empty.contains(type)
          && module.stream().anyMatch(counting::contains)
          && !recount.settles(type, module)) {
        incomplete =
            "The reasoner could not settle the large numbers that bear on " + type.getIRI() + ".";
        break;
      }
    }
    return new Classification(new Hierarchy(recount.edges), recount.empty, false, incomplete);
  }

  /** A class's module names every class that can be above it. */
  private boolean settles(OWLClass type, List<OWLAxiom> module) {
    Theory theory = Theory.of(module);
    Entailment isEmpty = ask(theory, type, Axioms.FACTORY.getOWLNothing());
    if (isEmpty == Entailment.ENTAILED) {
      empty.add(type);
      edges.remove(type);
    }
    if (isEmpty != Entailment.NOT_ENTAILED) {
      return isEmpty == Entailment.ENTAILED;
    }
    for (OWLClass other : classes(module)) {
      if (!new Hierarchy(edges).lineage(type).contains(other)) {
        Entailment isUnder = ask(theory, type, other);
        if (isUnder == Entailment.UNDECIDED) {
          return false;
        } else if (isUnder == Entailment.ENTAILED) {
          edges.merge(
              type,
              List.of(other),
              (known, more) -> Stream.concat(known.stream(), more.stream()).toList());
        }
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
