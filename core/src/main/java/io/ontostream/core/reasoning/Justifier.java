package io.ontostream.core.reasoning;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Finds a smallest set of axioms with some consequence, by halving (Junker's QuickXplain). */
final class Justifier {
  private Justifier() {}

  /** The axioms together must prove it. Where a trial is undecided, the result may hold extras. */
  static List<OWLAxiom> among(List<OWLAxiom> axioms, Predicate<List<OWLAxiom>> proves) {
    return needed(List.of(), true, axioms, proves);
  }

  private static List<OWLAxiom> needed(
      List<OWLAxiom> kept,
      boolean grown,
      List<OWLAxiom> candidates,
      Predicate<List<OWLAxiom>> proves) {
    if (grown && proves.test(kept)) {
      return List.of();
    } else if (candidates.size() <= 1) {
      return candidates;
    }
    List<OWLAxiom> first = candidates.subList(0, candidates.size() / 2);
    List<OWLAxiom> second = candidates.subList(first.size(), candidates.size());
    List<OWLAxiom> late = needed(joined(kept, first), true, second, proves);
    return joined(needed(joined(kept, late), !late.isEmpty(), first, proves), late);
  }

  private static List<OWLAxiom> joined(List<OWLAxiom> one, List<OWLAxiom> other) {
    return Stream.concat(one.stream(), other.stream()).toList();
  }
}
