package io.ontostream.core.reasoning;

import org.semanticweb.HermiT.Reasoner;
import java.util.EnumMap;
import org.semanticweb.HermiT.Configuration.ExistentialStrategyType;
import java.time.Duration;
import java.util.function.Function;
import java.util.HashSet;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import java.util.Optional;
import java.util.Set;
import com.google.common.collect.Sets;
import static java.util.Objects.requireNonNull;
/**
 * Has HermiT place classes one at a time, so that what is settled stays settled when time is up.
 * Each gets a short turn, and those that need more get longer ones afterwards.
 */
final class Tableaux {
  private static final Duration FIRST_TURN = Duration.ofMillis(500);

  private final List<OWLAxiom> axioms;
  private final Deadline deadline;
  private final Map<ExistentialStrategyType, Reasoner> loaded =
      new EnumMap<>(ExistentialStrategyType.class);
  private ExistentialStrategyType search = ExistentialStrategyType.CREATION_ORDER;

  Tableaux(List<OWLAxiom> axioms, Deadline deadline) {
    this.axioms = axioms;
    this.deadline = deadline;
  }

  boolean isConsistent() throws GaveUp {
    for (Duration turn = FIRST_TURN.multipliedBy(10); ; turn = turn.multipliedBy(2)) {
      Optional<Boolean> answer = attempt(turn, Reasoner::isConsistent);
      if (answer.isPresent()) {
        return answer.get();
      }
    }
  }

  /** Of a consistent ontology. What was placed before it gives up stays placed. */
  void place(List<OWLClass> classes, Placements placed) throws GaveUp {
    List<OWLClass> open = classes;
    for (Duration turn = FIRST_TURN; !open.isEmpty(); turn = turn.multipliedBy(2)) {
      for (OWLClass type : open) {
        attempt(turn, hermit -> lineage(hermit, type, placed))
            .ifPresent(
                lineage -> {
                  if (lineage.isEmpty()) {
                    placed.markEmpty(type);
                  } else {
                    placed.lineages.put(type, lineage);
                  }
                });
      }
      open = placed.open(open);
    }
  }

  /** None where the class is empty. Each model that is found rules out all that it lacks. */
  private static Set<OWLClass> lineage(Reasoner hermit, OWLClass type, Placements placed) {
    Specimen any = Specimen.of(hermit, type, Set.of());
    if (any == null) {
      return Set.of();
    }
    Set<OWLClass> proved = placed.above(Sets.union(any.proved(), Set.of(type)));
    Set<OWLClass> possible = new HashSet<>(any.classes());
    for (OWLClass candidate : ImmutableList.sortedCopyOf(possible)) {
      if (possible.contains(candidate) && !proved.contains(candidate)) {
        Specimen other = Specimen.of(hermit, type, Set.of(candidate));
        if (other == null) {
          proved.addAll(placed.above(List.of(candidate)));
        } else {
          possible.retainAll(other.classes());
        }
      }
    }
    return proved;
  }

  /**
   * Where the usual search does not end soon, one that tries to reuse individuals often does, so a
   * turn that runs out passes the next to the other. Both are sound and complete.
   */
  private <T> Optional<T> attempt(Duration allowed, Function<Reasoner, T> question) throws GaveUp {
    if (deadline.passed()) {
      throw deadline.timeout();
    } else if (!loaded.containsKey(search)) {
      loaded.put(search, Hermit.open(axioms, search, deadline));
    }
    Reasoner hermit = requireNonNull(loaded.get(search));
    Deadline turn = deadline.within(allowed);
    try {
      return Optional.of(turn.run(hermit, () -> question.apply(hermit)));
    } catch (GaveUp failure) {
      if (!turn.passed()) {
        throw failure;
      }
      search =
          search == ExistentialStrategyType.CREATION_ORDER
              ? ExistentialStrategyType.INDIVIDUAL_REUSE
              : ExistentialStrategyType.CREATION_ORDER;
      return Optional.empty();
    }
  }
}
