package io.ontostream.core.revision;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.ontostream.events.Finding;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** Tells what a revision brings from what the one before it had already. */
final class Novelty {
  private Novelty() {}

  /**
   * Each check that finds a defect counts apart, so that an old one hides no new one. A new note
   * beside an old warning or error is too little to make that new.
   */
  static boolean isNew(Finding now, List<Finding> earlier) {
    return Rulings.checksOf(now).entrySet().stream()
        .filter(found -> found.getValue() == now.getSeverity() || found.getValue() != Severity.NOTE)
        .anyMatch(
            found ->
                severities(earlier, now, found.getKey())
                    .noneMatch(then -> then.compareTo(found.getValue()) >= 0));
  }

  /** Whether it is no longer found, under its own id or as a part of another finding. */
  static boolean isGone(Finding then, List<Finding> later) {
    return later.stream().noneMatch(now -> now.getId().equals(then.getId()))
        && severities(later, then, then.getCheck()).findAny().isEmpty();
  }

  /** Problems have no ids, and several may have the same words, so they are counted. */
  static List<Problem> newAmong(List<Problem> now, List<Problem> earlier) {
    Multiset<List<?>> known = HashMultiset.create();
    for (Problem problem : earlier) {
      for (Severity lesser : EnumSet.range(Severity.NOTE, problem.getSeverity())) {
        known.add(identity(problem, lesser), problem.getCount());
      }
    }
    List<Problem> fresh = new ArrayList<>();
    for (Problem problem : now) {
      if (known.remove(identity(problem, problem.getSeverity()), problem.getCount())
          < problem.getCount()) {
        fresh.add(problem);
      }
    }
    return fresh;
  }

  private static List<?> identity(Problem problem, Severity severity) {
    return List.of(problem.getCode(), severity, problem.getMessage());
  }

  /** What one check makes of the same defect in another revision. */
  private static Stream<Severity> severities(List<Finding> others, Finding finding, String check) {
    return others.stream()
        .filter(other -> isOfSameDefect(other, finding))
        .flatMap(other -> Stream.ofNullable(Rulings.checksOf(other).get(check)));
  }

  /** An id has the main code in it, which changes as checks join or leave a finding. */
  private static boolean isOfSameDefect(Finding one, Finding other) {
    return one.getId().equals(other.getId())
        || (one.getAxiom() != null
            && one.getAxiom().equals(other.getAxiom())
            && !one.getCodes().get(0).equals(other.getCodes().get(0)));
  }
}
