package io.ontostream.evaluation.fixes;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.revision.Checker;
import io.ontostream.core.revision.Checker.SecondOpinions;
import io.ontostream.events.Finding;
import io.ontostream.events.Report;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The checks that give a term a warning or an error in the review of a commit that brings the
 * mistake in, and in the review of the one that mends it.
 */
record FixResult(
    String fix, String source, boolean visible, List<String> faulty, List<String> mended) {
  static FixResult of(RealFix fix, Path folder, @Nullable SecondOpinions models) {
    ProjectFiles faulty = fix.faulty(folder);
    ProjectFiles mended = fix.mended(folder);
    return new FixResult(
        fix.name(),
        fix.source(),
        fix.visible(),
        alarms(fix, faulty, mended, models),
        alarms(fix, mended, faulty, models));
  }

  /** A false warning moves to the mended axiom and looks gone, so axioms are not compared. */
  @JsonProperty
  boolean caught() {
    return !mended.containsAll(faulty);
  }

  boolean isNoisy() {
    return !mended.isEmpty();
  }

  private static List<String> alarms(
      RealFix fix, ProjectFiles files, ProjectFiles since, @Nullable SecondOpinions models) {
    Report report =
        Checker.check(
            files,
            since,
            entity -> entity.toStringID().equals(fix.term()),
            Checker.Questions.UNDER_WARNINGS,
            models,
            step -> {});
    if (report.getReview().getStatus() == Status.UNUSABLE) {
      throw new UnusableInputException(report.getReview().getProblems());
    }
    return report.getVerdicts().stream()
        .flatMap(verdict -> verdict.getFindings().stream())
        .filter(finding -> finding.getSeverity() != Severity.NOTE)
        .map(Finding::getCheck)
        .distinct()
        .toList();
  }
}
