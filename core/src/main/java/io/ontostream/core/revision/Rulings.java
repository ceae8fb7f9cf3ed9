package io.ontostream.core.revision;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.project.Conventions;
import io.ontostream.core.review.checks.housekeeping.OutsideOwlDl;
import io.ontostream.core.review.inspection.Opinions;
import io.ontostream.events.Finding;
import io.ontostream.events.Problem;
import io.ontostream.events.Ruling;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A team's own severities and exceptions, applied on the way out so that they review nothing. */
final class Rulings {
  private Rulings() {}

  /** The settings come before the rules that the repository keeps for other tools. */
  static List<Ruling> of(LoadedOntology ontology, List<Ruling> suppressions) {
    List<Ruling> rulings = new ArrayList<>(suppressions);
    BiConsumer<String, Severity> rule =
        (name, level) -> rulings.add(new Ruling(null, name, null, level, null));
    // Ids are in lower case, so in this order a check's own severity comes before its code's.
    new TreeMap<>(ontology.settings().severities()).descendingMap().forEach(rule);
    Conventions conventions = ontology.conventions();
    if (conventions.profile() != null) {
      conventions.profile().rules().forEach(rule);
    }
    // The kit converts the ontology first, which declares whatever was undeclared.
    if (conventions.odk() != null && conventions.odk().ensureOwl2Dl()) {
      rule.accept(OutsideOwlDl.ID, Severity.ERROR);
      rule.accept(Code.ILLEGAL_PUNNING.name(), Severity.ERROR);
    }
    return rulings;
  }

  /**
   * The finding as the team wants it reported, if at all. Each check that found it is ruled on
   * apart, and the gravest speaks, so that a second check can never hide what the first would show.
   */
  static Optional<Finding> apply(List<Ruling> rulings, String term, Finding finding) {
    if (rulings.isEmpty()) {
      return Optional.of(finding);
    }
    List<Finding> ruled =
        checksOf(finding).entrySet().stream()
            .flatMap(
                found -> apply(rulings, term, finding, found.getKey(), found.getValue()).stream())
            .toList();
    Optional<Finding> gravest = ruled.stream().max(Comparator.comparing(Finding::getSeverity));
    gravest.ifPresent(
        shown -> {
          Map<String, Severity> others = new TreeMap<>();
          ruled.forEach(one -> others.put(one.getCheck(), one.getSeverity()));
          others.remove(shown.getCheck());
          shown.setOtherChecks(others);
        });
    return gravest;
  }

  private static Optional<Finding> apply(
      List<Ruling> rulings, String term, Finding finding, String check, Severity own) {
    Finding ruled = Entries.copy(finding);
    ruled.setCheck(check);
    ruled.setSeverity(own);
    Ruling ruling = find(rulings, finding.getId(), finding.getCodes().get(0), check, term);
    if (ruling != null && ruling.getSeverity() == null) {
      return Optional.empty();
    }
    Severity wanted = ruling == null ? own : ruling.getSeverity();
    Severity raised =
        ruling != null && check.equals(ruling.getCode())
            ? wanted
            : raised(rulings, finding, wanted);
    // A model's opinion alone never fails a review, whatever its code is worth to the team.
    if ((ruling != null || raised != own)
        && (!Opinions.isOpinion(finding) || raised.compareTo(own) < 0)) {
      ruled.setSeverity(raised);
      ruled.setSuspicion(false);
    }
    return Optional.of(ruled);
  }

  /** A code that is not the main one can make a finding graver, but cannot excuse it. */
  private static Severity raised(List<Ruling> rulings, Finding finding, Severity least) {
    return finding.getCodes().stream()
        .skip(1)
        .map(code -> find(rulings, "", code, code, ""))
        .filter(Objects::nonNull)
        .map(Ruling::getSeverity)
        .filter(Objects::nonNull)
        .reduce(least, Comparators::max);
  }

  /** Its own check first. None is graver than the finding, which a model may have withdrawn. */
  static Map<String, Severity> checksOf(Finding finding) {
    Map<String, Severity> checks = new LinkedHashMap<>();
    checks.put(finding.getCheck(), finding.getSeverity());
    new TreeMap<>(finding.getOtherChecks())
        .forEach((check, own) -> checks.put(check, Comparators.min(own, finding.getSeverity())));
    return checks;
  }

  static boolean rulesOn(List<Ruling> rulings, String term, Finding finding) {
    return checksOf(finding).keySet().stream()
        .anyMatch(
            check ->
                find(rulings, finding.getId(), finding.getCodes().get(0), check, term) != null);
  }

  static Optional<Problem> apply(List<Ruling> rulings, Problem problem) {
    Ruling ruling = find(rulings, problem);
    return ruling == null
        ? Optional.of(problem)
        : Optional.ofNullable(ruling.getSeverity())
            .map(severity -> Problem.newBuilder(problem).setSeverity(severity).build());
  }

  static boolean rulesOn(Ruling ruling, Problem problem) {
    return find(List.of(ruling), problem) != null;
  }

  private static @Nullable Ruling find(List<Ruling> rulings, Problem problem) {
    return find(
        rulings,
        "",
        problem.getCode(),
        problem.getCheck(),
        Strings.nullToEmpty(problem.getSubject()));
  }

  private static @Nullable Ruling find(
      List<Ruling> rulings, String id, String code, String check, String term) {
    for (Ruling ruling : rulings) {
      if (matches(ruling.getId(), id)
          && (matches(ruling.getCode(), code) || matches(ruling.getCode(), check))
          && matches(ruling.getTerm(), term)) {
        return ruling;
      }
    }
    return null;
  }

  private static boolean matches(@Nullable String wanted, String actual) {
    return wanted == null || wanted.equals(actual);
  }
}
