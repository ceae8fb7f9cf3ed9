package io.ontostream.core.reasoning;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.semanticweb.HermiT.Configuration.ExistentialStrategyType;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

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

  /** What a question has lately cost each search. The second is tried only if the first is slow. */
  private final Map<ExistentialStrategyType, Duration> costs =
      new EnumMap<>(
          Map.of(
              ExistentialStrategyType.CREATION_ORDER,
              Duration.ZERO,
              ExistentialStrategyType.INDIVIDUAL_REUSE,
              Duration.ofMillis(20)));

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
   * Where the usual search is slow, one that tries to reuse individuals is often quick, so the turn
   * goes to whichever has been cheaper. Both are sound and complete.
   */
  private <T> Optional<T> attempt(Duration allowed, Function<Reasoner, T> question) throws GaveUp {
    ExistentialStrategyType search =
        Collections.min(costs.entrySet(), Map.Entry.comparingByValue()).getKey();
    if (deadline.passed()) {
      throw deadline.timeout();
    } else if (!loaded.containsKey(search)) {
      loaded.put(search, Hermit.open(axioms, search, deadline));
    }
    Reasoner hermit = requireNonNull(loaded.get(search));
    Deadline turn = deadline.within(allowed);
    Stopwatch watch = Stopwatch.createStarted();
    try {
      return Optional.of(turn.run(hermit, () -> question.apply(hermit)));
    } catch (GaveUp failure) {
      if (!turn.passed()) {
        throw failure;
      }
      return Optional.empty();
    } finally {
      costs.merge(
          search, watch.elapsed(), (lately, now) -> lately.multipliedBy(3).plus(now).dividedBy(4));
    }
  }
}
