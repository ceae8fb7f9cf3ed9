package io.ontostream.repositories;

import io.ontostream.cli.output.Markdown;
import io.ontostream.cli.output.Reviewed;
import io.ontostream.cli.output.SourceLines;
import io.ontostream.core.finding.Code;
import io.ontostream.events.Counts;
import io.ontostream.events.Problem;
import io.ontostream.events.Report;
import io.ontostream.events.Review;
import io.ontostream.events.Revision;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import io.ontostream.repositories.hosts.CommitStatus;
import io.ontostream.repositories.hosts.CommitStatus.State;
import io.ontostream.topology.tally.Ledger;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A closed review, in the words of a commit status and of a comment. */
final class Outcome {
  private final Registration registration;
  private final Ledger ledger;
  private final Revision revision;
  private final Review review;
  private final List<String> changedFiles;

  /** False where the merge base is unusable, and so no earlier finding is excused. */
  private final boolean compared;

  Outcome(
      Registration registration,
      Ledger ledger,
      History history,
      Publication publication,
      Revision revision)
      throws IOException {
    this.registration = registration;
    this.ledger = ledger;
    this.revision = revision;
    this.review = Review.newBuilder(revision.getReview()).build();
    this.compared =
        publication.base() == null
            || ledger
                .closed(revision.getBase())
                .filter(base -> base.getSource().equals(publication.base()))
                .isPresent();
    this.changedFiles =
        publication.base() == null
            ? List.of()
            : history.changedFiles(publication.base(), revision.getSource());
    List<Problem> refusal =
        revision.getUsable() ? List.of() : history.content(revision.getSource()).refusal();
    if (!refusal.isEmpty()) {
      review.setProblems(refusal);
      review.setNewProblems(refusal);
    }
  }

  static String words(Problem problem) {
    return (problem.getFile() == null ? "" : problem.getFile() + ": ") + problem.getMessage();
  }

  CommitStatus status(String branch) {
    State state =
        switch (status()) {
          case PASSED -> State.SUCCESS;
          case FAILED -> State.FAILURE;
          case INCOMPLETE, UNUSABLE -> State.ERROR;
        };
    return new CommitStatus(revision.getSource(), branch, state, description(), link());
  }

  /** Whether the commit leaves the ontology as it was, so that a comment would say nothing. */
  boolean isQuiet() {
    return compared
        && status() != Status.UNUSABLE
        && review.getCounts().getAffected() == 0
        && review.getNewProblems().isEmpty()
        && review.getFixedProblems().isEmpty()
        && review.getHeaders().isEmpty()
        && review.getFiles().containsAll(changedFiles);
  }

  /** At most {@link Markdown#COMMENT_LIMIT} bytes, and a short closing line. */
  String comment() {
    Report report = compared ? ledger.changes(revision) : ledger.whole(revision);
    if (!revision.getUsable()) {
      report.setReview(review);
    }
    var reviewed =
        new Reviewed(
            registration.project(),
            report,
            compared ? Reviewed.Scope.CHANGES : Reviewed.Scope.WHOLE,
            SourceLines.NONE,
            changedFiles);
    String against =
        compared
            ? " against " + ledger.closed(revision.getBase()).map(Revision::getSource).orElse("")
            : " as a whole, for want of a readable merge base";
    String link = link();
    return "%s\nOntostream reviewed %s%s.%s\n"
        .formatted(
            Markdown.of(reviewed.withoutRoutineNotes(), Severity.ERROR, Markdown.COMMENT_LIMIT),
            revision.getSource(),
            against,
            link == null ? "" : " [Open the review](<" + link + ">).");
  }

  private Status status() {
    return compared ? review.getSinceStatus() : review.getStatus();
  }

  private String description() {
    Counts counts = review.getCounts();
    List<Problem> problems = compared ? review.getNewProblems() : review.getProblems();
    String findings =
        compared
            ? "New errors: %d. New warnings: %d. Fixed: %d. Terms affected: %d."
                .formatted(
                    counts.getNewErrors(),
                    counts.getNewWarnings(),
                    counts.getFixedFindings(),
                    counts.getAffected())
            : "Errors: %d. Warnings: %d.".formatted(counts.getErrors(), counts.getWarnings());
    return switch (status()) {
      case PASSED -> findings;
      case FAILED -> (findings + " " + gravest(problems, Severity.ERROR)).strip();
      case INCOMPLETE ->
          "Incomplete. "
              + findings
              + " "
              + gravest(
                  Stream.concat(problems.stream(), review.getProblems().stream())
                      .filter(problem -> Code.leavesAGap(problem.getCode()))
                      .toList(),
                  Severity.NOTE);
      case UNUSABLE -> "Unusable. " + gravest(review.getProblems(), Severity.ERROR);
    };
  }

  private static String gravest(List<Problem> problems, Severity least) {
    return problems.stream()
        .filter(problem -> problem.getSeverity().compareTo(least) >= 0)
        .findFirst()
        .map(Outcome::words)
        .orElse("");
  }

  private @Nullable String link() {
    return registration.dashboard() == null
        ? null
        : "%s/#/projects/%s/revisions/%d"
            .formatted(registration.dashboard(), revision.getProject(), revision.getSerial());
  }
}
