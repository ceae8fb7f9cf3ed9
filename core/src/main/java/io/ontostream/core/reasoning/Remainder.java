package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.ontostream.core.reasoning.isolation.Errand;
import io.ontostream.core.reasoning.isolation.Isolation;
import java.io.Serializable;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * What a survey leaves to HermiT.
 *
 * @param module the axioms that bear on the classes and on the individuals
 * @param consistent whether the ontology is already known to be
 */
record Remainder(Set<OWLAxiom> module, Set<OWLClass> classes, boolean consistent, Duration allowed)
    implements Serializable {

  /**
   * @param placed the classes that it settled, with what ELK proves of the others
   * @param gap why those others, or the ontology's consistency, are open
   */
  record Outcome(Placements placed, boolean inconsistent, @Nullable String gap, Set<OWLClass> open)
      implements Serializable {
    private static final Outcome INCONSISTENT = new Outcome(new Placements(), true, null, Set.of());
  }

  /** HermiT's part, which a server may have done in another process. */
  private record Search(Remainder remainder, Placements surveyed) implements Errand<Outcome> {
    @Override
    public Outcome run(Duration turn) {
      return remainder.search(surveyed, new Deadline(turn));
    }

    @Override
    public boolean isFinal(Outcome outcome) {
      return outcome.gap() == null;
    }

    @Override
    public Outcome lost(String reason) {
      Placements placed = new Placements();
      placed.addAll(surveyed);
      return new Outcome(placed, false, gaveUp(reason), remainder.classes());
    }
  }

  Outcome settle(Placements surveyed) {
    Outcome found = Isolation.run(new Search(this, surveyed), module, allowed);
    Placements placed = found.placed();
    if (found.inconsistent() || (found.gap() != null && !addWhatElkProves(found.open(), placed))) {
      return Outcome.INCONSISTENT;
    }
    placed.lineages.keySet().retainAll(classes);
    placed.empty.retainAll(classes);
    return new Outcome(
        placed, false, found.gap(), Set.copyOf(Sets.difference(found.open(), placed.empty)));
  }

  private Outcome search(Placements surveyed, Deadline deadline) {
    List<OWLAxiom> axioms = List.copyOf(module);
    Hierarchy told = Hierarchy.told(axioms);
    // What is settled of a parent need not be proved of its children.
    Map<OWLClass, Integer> depths = Maps.toMap(classes, type -> told.lineage(type).size());
    List<OWLClass> topDown = classes.stream().sorted(Comparator.comparing(depths::get)).toList();
    Placements placed = new Placements();
    placed.addAll(surveyed);
    LargeNumbers scaled = LargeNumbers.in(axioms);
    Set<OWLClass> open = new HashSet<>();
    String gap = null;
    try {
      Tableaux hermit = new Tableaux(scaled == null ? axioms : scaled.weakened(deadline), deadline);
      if (!consistent && !hermit.isConsistent()) {
        return Outcome.INCONSISTENT;
      }
      hermit.place(topDown, placed);
    } catch (GaveUp failure) {
      gap = gaveUp(failure.reason());
    }
    if (scaled != null && !scaled.isExact()) {
      Entailment contradictory =
          consistent
              ? Entailment.NOT_ENTAILED
              : Modules.of(axioms).about(FACTORY.getOWLThing()).inconsistent();
      if (contradictory == Entailment.ENTAILED) {
        return Outcome.INCONSISTENT;
      }
      open.addAll(new Recount(axioms, placed, deadline).leavesOpen(topDown));
      if (gap == null && (contradictory == Entailment.UNDECIDED || !open.isEmpty())) {
        gap =
            "The reasoner could not settle the large numbers that bear on the %s."
                .formatted(contradictory == Entailment.UNDECIDED ? "individuals" : "classes");
      }
    }
    open.addAll(placed.open(topDown));
    return new Outcome(placed, false, gap, open);
  }

  private static String gaveUp(String reason) {
    return "HermiT gave up: " + reason + ".";
  }

  /** False where it proves a contradiction. */
  private boolean addWhatElkProves(Set<OWLClass> open, Placements placed) {
    try (Elk elk = new Elk()) {
      Classification found = elk.classify(module, new Deadline(Elk.ALLOWED));
      for (OWLClass type : open) {
        if (found.unsatisfiable().contains(type)) {
          placed.markEmpty(type);
        } else {
          placed.lineages.put(type, placed.above(found.hierarchy().lineage(type)));
        }
      }
      placed.lineages.replaceAll(
          (type, lineage) -> open.contains(type) ? placed.above(lineage) : lineage);
      return !found.inconsistent();
    }
  }
}
