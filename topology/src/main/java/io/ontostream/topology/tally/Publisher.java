package io.ontostream.topology.tally;

import com.google.common.collect.Lists;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.events.Manifest;
import io.ontostream.events.Report;
import io.ontostream.events.Review;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Severity;
import io.ontostream.events.Stage;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.Task;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.errors.RecordTooLargeException;

/** Works out verdicts and reviews off the stream thread, and the steps that emit each once. */
final class Publisher {
  static final int VERDICTS_A_STEP = 200;

  private final Task task;
  private final Ledger ledger;
  private final StoredShelves shelves;

  Publisher(Task task, Ledger ledger, StoredShelves shelves) {
    this.task = task;
    this.ledger = ledger;
    this.shelves = shelves;
  }

  /** Resumes after the verdicts that an earlier attempt committed. */
  List<Runnable> closing(Revision revision, Manifest manifest) {
    Report report = ledger.closing(revision, manifest);
    List<Verdict> all = report.getVerdicts();
    List<Verdict> rest = all.subList(Math.min(revision.getPublished(), all.size()), all.size());
    List<Runnable> steps = new ArrayList<>();
    for (List<Verdict> verdicts : Lists.partition(rest, VERDICTS_A_STEP)) {
      steps.add(
          () -> {
            verdicts.forEach(this::emit);
            revision.setPublished(revision.getPublished() + verdicts.size());
            shelves.put(Shelf.OPEN, revision);
          });
    }
    steps.add(() -> close(revision, report.getReview()));
    return steps;
  }

  /** Sends out again, for each ref's latest revision, the verdicts whose results changed. */
  List<Runnable> amending(List<String> fingerprints) {
    Map<String, ReviewedTerm> amended = new HashMap<>();
    for (String fingerprint : fingerprints) {
      amendment(fingerprint).ifPresent(result -> amended.put(fingerprint, result));
    }
    Set<String> refs = new HashSet<>();
    List<Runnable> together = new ArrayList<>();
    for (Revision revision : ledger.revisions(Shelf.CLOSED).toList()) {
      if (!NamingRules.isBase(revision.getRef()) && refs.add(revision.getRef())) {
        amending(revision, amended.keySet()).ifPresent(together::add);
      }
    }
    // A result that has changed once more stays on the shelf for the next round.
    amended.forEach(
        (fingerprint, result) ->
            together.add(
                () -> {
                  if (amendment(fingerprint).equals(Optional.of(result))) {
                    shelves.delete(Shelf.AMENDED, fingerprint);
                  }
                }));
    return List.of(() -> together.forEach(Runnable::run));
  }

  private Optional<Runnable> amending(Revision revision, Set<String> fingerprints) {
    Manifest manifest = ledger.manifest(revision);
    Set<String> terms =
        manifest.getEntries().stream()
            .filter(entry -> fingerprints.contains(entry.getFingerprint()))
            .map(entry -> entry.getKind() + entry.getTerm())
            .collect(Collectors.toSet());
    if (terms.isEmpty()) {
      return Optional.empty();
    }
    Report changes = ledger.recounted(revision, manifest);
    // An affected term's verdict says more than its line in the whole report.
    List<Verdict> verdicts =
        Stream.concat(changes.getVerdicts().stream(), ledger.whole(revision).getVerdicts().stream())
            .filter(verdict -> terms.remove(verdict.getKind() + verdict.getTerm()))
            .toList();
    return Optional.of(
        () -> {
          verdicts.forEach(this::emit);
          record(revision, changes.getReview());
        });
  }

  /** A revision that could not close would hold up all that come after it. */
  void closeUndecided(Revision revision, Throwable failure) {
    String cause = "The verdicts could not be put together: " + Failures.describe(failure);
    var problem = Problems.of(Code.UNDECIDED, Severity.WARNING, cause, null, null);
    Review review =
        Review.newBuilder()
            .setStatus(Status.INCOMPLETE)
            .setSinceStatus(Status.INCOMPLETE)
            .setProblems(List.of(problem))
            .build();
    close(revision, Ledger.stamp(new Report(List.of(), review), revision).getReview());
  }

  private Optional<ReviewedTerm> amendment(String fingerprint) {
    return shelves.read(Shelf.AMENDED, fingerprint);
  }

  private void close(Revision revision, Review review) {
    revision.setStage(Stage.CLOSED);
    revision.setProgress("");
    revision.setClosedAt(System.currentTimeMillis());
    record(revision, review);
    shelves.delete(Shelf.OPEN, revision);
    task.meters()
        .timer("ontostream.review", "status", review.getStatus().name())
        .record(Duration.ofMillis(revision.getClosedAt() - revision.getReceivedAt()));
  }

  private void record(Revision revision, Review review) {
    revision.setReview(review);
    shelves.put(Shelf.CLOSED, revision);
    task.emit(Topics.REVIEWS, revision.getProject() + "/" + revision.getRef(), review);
    task.hurry();
  }

  private void emit(Verdict verdict) {
    String key = verdict.getProject() + "/" + verdict.getRef() + "/" + verdict.getTerm();
    try {
      task.emit(Topics.VERDICTS, key, verdict);
    } catch (RecordTooLargeException e) {
      task.deadLetter(Topics.VERDICTS, key, e);
    }
  }
}
