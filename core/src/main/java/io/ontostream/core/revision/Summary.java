package io.ontostream.core.revision;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.core.review.checks.logic.OpenClasses;
import io.ontostream.events.Counts;
import io.ontostream.events.HeaderEdit;
import io.ontostream.events.Manifest;
import io.ontostream.events.Problem;
import io.ontostream.events.Review;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds verdicts up to a review. */
final class Summary {
  private static final int MAX_PROBLEMS = 200;
  private static final int MAX_MESSAGE = 2000;
  private static final int MAX_PROBLEM_BYTES = 200_000;

  private final Counts counts = new Counts();
  private @Nullable Verdict firstUndecided;

  /** Counts a term of the revision, whether or not the revision touched it. */
  void count(Verdict verdict) {
    counts.setTerms(counts.getTerms() + 1);
    verdict.getFindings().forEach(finding -> count(finding.getSeverity()));
    if (verdict.getUndecided() != null) {
      counts.setUndecided(counts.getUndecided() + 1);
      firstUndecided = Objects.requireNonNullElse(firstUndecided, verdict);
    }
  }

  private void count(Severity severity) {
    switch (severity) {
      case ERROR -> counts.setErrors(counts.getErrors() + 1);
      case WARNING -> counts.setWarnings(counts.getWarnings() + 1);
      case NOTE -> counts.setNotes(counts.getNotes() + 1);
    }
  }

  private void countNew(Severity severity) {
    counts.setNewFindings(counts.getNewFindings() + 1);
    counts.setNewErrors(counts.getNewErrors() + (severity == Severity.ERROR ? 1 : 0));
    counts.setNewWarnings(counts.getNewWarnings() + (severity == Severity.WARNING ? 1 : 0));
  }

  /**
   * Counts what an earlier revision had, but for its problems and the terms that are gone or
   * counted again.
   */
  void carryOver(Manifest before, Counts earlier, Stream<Verdict> but) {
    Summary gone = new Summary();
    ruled(before).forEach(problem -> gone.count(problem.getSeverity()));
    but.forEach(gone::count);
    counts.setTerms(earlier.getTerms() - gone.counts.getTerms());
    counts.setErrors(earlier.getErrors() - gone.counts.getErrors());
    counts.setWarnings(earlier.getWarnings() - gone.counts.getWarnings());
    counts.setNotes(earlier.getNotes() - gone.counts.getNotes());
  }

  void countAffected(Verdict verdict) {
    counts.setAffected(counts.getAffected() + 1);
    counts.setFixedFindings(counts.getFixedFindings() + verdict.getFixedFindings().size());
    int raised = (int) verdict.getFindings().stream().filter(Suspicions::isRaised).count();
    counts.setSuspicions(counts.getSuspicions() + raised);
    verdict.getFindings().stream()
        .filter(finding -> verdict.getNewFindings().contains(finding.getId()))
        .forEach(finding -> countNew(finding.getSeverity()));
  }

  Review review(Manifest before, Manifest after, boolean changeUndecided) {
    List<Problem> problems = ruled(after);
    List<HeaderEdit> headers = new UnjudgedChanges(before, after).headers();
    List<Problem> unseen =
        counts.getAffected() == 0 && headers.isEmpty() ? editedCopies(before, after) : List.of();
    List<Problem> fresh =
        Stream.concat(
                unseen.stream(),
                Novelty.newAmong(problems, after.getUsable() ? ruled(before) : List.of()).stream())
            .toList();
    if (firstUndecided != null) {
      String message =
          "The review of %d %s could not be finished. %s"
              .formatted(
                  counts.getUndecided(),
                  counts.getUndecided() == 1 ? "term" : "terms",
                  firstUndecided.getUndecided());
      problems.add(
          0,
          Problems.of(
              Code.UNDECIDED,
              Severity.NOTE,
              message,
              firstUndecided.getFile(),
              firstUndecided.getLine()));
    }
    List<Problem> fixed = fixed(before, after);
    problems.forEach(problem -> count(problem.getSeverity()));
    fresh.forEach(problem -> countNew(problem.getSeverity()));
    counts.setFixedFindings(counts.getFixedFindings() + fixed.size());
    Review review = new Review();
    review.setSource("");
    review.setAuthor("");
    review.setProject("");
    review.setRef("");
    review.setCommit("");
    review.setStatus(status(after, List.of(), counts.getErrors() > 0, counts.getUndecided() > 0));
    review.setSinceStatus(
        status(
            after,
            before.getProblems(),
            counts.getNewErrors() > 0,
            changeUndecided || !unseen.isEmpty()));
    review.setProblems(capped(problems));
    review.setNewProblems(capped(fresh));
    review.setFixedProblems(capped(fixed));
    review.setHeaders(headers);
    review.setCounts(counts);
    review.setFiles(after.getFiles());
    return review;
  }

  /** Where only a copy was added or edited, the copy may be the real source. */
  private static List<Problem> editedCopies(Manifest before, Manifest after) {
    return Sets.difference(after.getCopies().entrySet(), before.getCopies().entrySet()).stream()
        .map(Map.Entry::getKey)
        .sorted()
        .map(
            copy ->
                Problems.of(
                    Code.UNDECIDED,
                    Severity.WARNING,
                    "The change adds or edits this file, which was left out as a second copy or a module that nothing imports, and no judged file. Import it, or name the file that you edit under source in %s."
                        .formatted(Settings.FILE_NAME),
                    copy,
                    null))
        .toList();
  }

  private static List<Problem> fixed(Manifest before, Manifest after) {
    var gaps = new Gaps(before, after);
    Set<String> left =
        after.getProblems().stream().map(Problem::getMessage).collect(Collectors.toSet());
    return ruled(before).stream()
        .filter(problem -> !left.contains(problem.getMessage()) && !gaps.hide(problem))
        .toList();
  }

  /**
   * An old gap leaves a change as unchecked as a new one does, so it is never a pass. Only of open
   * classes and undecided terms is it known that the change does not reach them.
   */
  private static Status status(
      Manifest manifest, List<Problem> known, boolean failed, boolean undecided) {
    if (!manifest.getUsable()) {
      return Status.UNUSABLE;
    } else if (failed) {
      return Status.FAILED;
    }
    boolean gap =
        manifest.getProblems().stream()
            .filter(
                problem ->
                    !(OpenClasses.ID.equals(problem.getCheck())
                        && Novelty.newAmong(List.of(problem), known).isEmpty()))
            .anyMatch(problem -> Code.leavesAGap(problem.getCode()));
    return gap || undecided ? Status.INCOMPLETE : Status.PASSED;
  }

  private static List<Problem> ruled(Manifest manifest) {
    return manifest.getProblems().stream()
        .flatMap(problem -> Rulings.apply(manifest.getRulings(), problem).stream())
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** The gravest, in few enough bytes for one Kafka record, and then a count of the rest. */
  static List<Problem> capped(List<Problem> problems) {
    List<Problem> kept = new ArrayList<>();
    int bytes = 0;
    for (Problem problem :
        problems.stream().sorted(Comparator.comparing(Problem::getSeverity).reversed()).toList()) {
      if (kept.size() == MAX_PROBLEMS || bytes > MAX_PROBLEM_BYTES) {
        String rest = (problems.size() - kept.size()) + " more problems are left out.";
        kept.add(
            new Problem(
                problem.getCode(),
                problem.getSeverity(),
                rest,
                null,
                null,
                problem.getCheck(),
                null,
                problems.size() - kept.size()));
        break;
      }
      String message = Ascii.truncate(problem.getMessage(), MAX_MESSAGE, "…");
      bytes += message.getBytes(UTF_8).length;
      kept.add(Problem.newBuilder(problem).setMessage(message).build());
    }
    return kept;
  }
}
