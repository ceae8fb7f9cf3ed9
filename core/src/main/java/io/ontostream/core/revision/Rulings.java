package io.ontostream.core.revision;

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
import java.util.List;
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
    if (conventions.odk() != null && conventions.odk().ensureOwl2Dl()) {
      rule.accept(OutsideOwlDl.ID, Severity.ERROR);
      rule.accept(Code.ILLEGAL_PUNNING.name(), Severity.ERROR);
    }
    return rulings;
  }

  /** The finding as the team wants it reported, if at all. */
  static Optional<Finding> apply(List<Ruling> rulings, String term, Finding finding) {
    Ruling ruling = find(rulings, term, finding);
    if (ruling == null) {
      return Optional.of(finding);
    } else if (ruling.getSeverity() == null) {
      return Optional.empty();
    }
    Finding ruled = Entries.copy(finding);
    // A model's opinion alone never fails a review, whatever its code is worth to the team.
    if (!Opinions.isOpinion(finding) || ruling.getSeverity().compareTo(finding.getSeverity()) < 0) {
      ruled.setSeverity(ruling.getSeverity());
      ruled.setSuspicion(false);
    }
    return Optional.of(ruled);
  }

  static boolean rulesOn(List<Ruling> rulings, String term, Finding finding) {
    return find(rulings, term, finding) != null;
  }

  static Optional<Problem> apply(List<Ruling> rulings, Problem problem) {
    Ruling ruling = find(rulings, "", problem.getCode(), problem.getCheck(), "");
    return ruling == null
        ? Optional.of(problem)
        : Optional.ofNullable(ruling.getSeverity())
            .map(severity -> Problem.newBuilder(problem).setSeverity(severity).build());
  }

  private static @Nullable Ruling find(List<Ruling> rulings, String term, Finding finding) {
    return find(rulings, finding.getId(), finding.getCodes().get(0), finding.getCheck(), term);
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
