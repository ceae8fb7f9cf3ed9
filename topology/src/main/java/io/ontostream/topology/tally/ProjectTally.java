package io.ontostream.topology.tally;

import io.ontostream.core.revision.ReviewedTerms;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.review.TermRecords;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Task;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Closes one project's revisions in the order that they were accepted. */
final class ProjectTally {
  private static final int DOCUMENT_COMMITS_KEPT = 20;
  private static final int RESULTS_A_PROGRESS_REPORT = 500;

  /** The revision that closes next, and the fingerprints whose results it still lacks. */
  private record Waiting(Revision revision, Manifest manifest, Set<String> missing) {}

  private final Task task;
  private final FairPool pool;
  private final Ledger ledger;
  private final StoredShelves shelves;
  private final Publisher publisher;
  private final Sweeper sweeper;
  private long deletedAtSerial;
  private @Nullable Waiting waiting;

  /** Results that come while another thread is listing the missing ones. */
  private @Nullable List<ReviewedTerm> meanwhile;

  ProjectTally(Task task, String project, FairPool pool) {
    this.task = task;
    this.pool = pool;
    this.shelves = new StoredShelves(task, project);
    this.ledger = new Ledger(shelves);
    this.deletedAtSerial = ledger.deletion().map(Revision::getSerial).orElse(0L);
    this.publisher = new Publisher(task, ledger, shelves);
    this.sweeper = new Sweeper(ledger, shelves);
  }

  void acceptPage(String name, Manifest page) {
    shelves.put(Shelf.MANIFEST, name, page);
  }

  void accept(Revision revision) {
    if (revision.getDocuments()) {
      shelves.put(Shelf.DOCUMENTS, revision);
      // Those that still wait must not push out the one that answers come from.
      if (revision.getStage() == Stage.QUEUED || revision.getStage() == Stage.EXTRACTING) {
        return;
      }
      int kept = revision.getStage() == Stage.PROJECT_DELETED ? 0 : DOCUMENT_COMMITS_KEPT;
      ledger
          .revisions(Shelf.DOCUMENTS)
          .filter(old -> old.getSerial() <= revision.getSerial() - kept)
          .forEach(old -> shelves.delete(Shelf.DOCUMENTS, old));
    } else {
      shelves.put(Shelf.OPEN, revision);
      advance();
    }
  }

  void accept(ReviewedTerm result) {
    // A model may answer long after its project was deleted.
    if (result.getSerial() < deletedAtSerial) {
      return;
    }
    String fingerprint = result.getFingerprint();
    Optional<ReviewedTerm> earlier = shelves.read(Shelf.RESULT, fingerprint);
    // A model's amendment can overtake the result that it amends.
    if (result.getModels().isEmpty()
        && earlier
            .filter(old -> !old.getModels().isEmpty() && old.getSerial() >= result.getSerial())
            .isPresent()) {
      return;
    }
    Optional.ofNullable(result.getPredecessor())
        .flatMap(predecessor -> shelves.read(Shelf.RESULT, predecessor))
        .ifPresent(old -> ReviewedTerms.carryOpinions(old, result));
    // The serial tells the sweeper who still needs the result, so it never goes back.
    earlier.ifPresent(old -> result.setSerial(Math.max(old.getSerial(), result.getSerial())));
    if (result.getContent() != null) {
      shelves.put(Shelf.UNDECIDED, fingerprint, result);
      result.setContent(null);
    } else if (earlier.isPresent() && earlier.get().getUndecided() != null) {
      shelves.delete(Shelf.UNDECIDED, fingerprint);
    }
    shelves.put(Shelf.RESULT, fingerprint, result);
    boolean amends = earlier.isPresent() && !saysTheSame(earlier.get(), result);
    if (amends) {
      shelves.put(Shelf.AMENDED, fingerprint, result);
    }
    if (meanwhile != null) {
      meanwhile.add(result);
    } else if (waiting != null) {
      count(waiting, result);
      advance();
    } else if (amends) {
      advance();
    }
  }

  /** Starts whatever can be done next, unless something is under way. */
  void advance() {
    if (task.jobs().isRunning(shelves.project())) {
      return;
    }
    if (waiting != null) {
      Waiting complete = waiting;
      if (complete.missing().isEmpty()) {
        waiting = null;
        start(
            () -> publisher.closing(complete.revision(), complete.manifest()),
            cause -> publisher.closeUndecided(complete.revision(), cause),
            () -> sweepAfter(complete.revision()));
      }
      return;
    }
    Optional<Revision> next =
        shelves.names(Shelf.OPEN, 1).stream()
            .findFirst()
            .flatMap(name -> shelves.read(Shelf.OPEN, name));
    Stage stage = next.map(Revision::getStage).orElse(Stage.QUEUED);
    if (stage == Stage.REVIEWING) {
      meanwhile = new ArrayList<>();
      start(
          () -> prepare(next.orElseThrow()),
          cause -> {
            meanwhile = null;
            publisher.closeUndecided(next.orElseThrow(), cause);
          });
    } else if (stage == Stage.REF_DELETED || stage == Stage.PROJECT_DELETED) {
      delete(next.orElseThrow());
    } else if (!shelves.names(Shelf.AMENDED, 1).isEmpty()) {
      List<String> round = shelves.names(Shelf.AMENDED, Publisher.VERDICTS_A_STEP);
      start(
          () -> publisher.amending(round),
          cause -> {
            report(cause);
            round.forEach(fingerprint -> shelves.delete(Shelf.AMENDED, fingerprint));
          });
    }
  }

  private void delete(Revision deletion) {
    if (deletion.getStage() == Stage.PROJECT_DELETED) {
      deletion.setClosedAt(System.currentTimeMillis());
      shelves.put(Shelf.DELETED, "", deletion);
      deletedAtSerial = deletion.getSerial();
    }
    start(
        () -> sweeper.deleting(deletion),
        cause -> {
          report(cause);
          shelves.delete(Shelf.OPEN, deletion);
        });
  }

  private void report(Throwable cause) {
    task.deadLetter(Topics.MANIFESTS, shelves.project(), cause);
  }

  /**
   * The review is out first, since no one waits for a sweep. One that a crash cuts short is made up
   * by the next.
   */
  private void sweepAfter(Revision closed) {
    if (Sweeper.isDue(closed)) {
      start(() -> sweeper.after(closed), this::report);
    } else {
      advance();
    }
  }

  private void start(Callable<List<Runnable>> job, Consumer<Throwable> recovery) {
    start(job, recovery, this::advance);
  }

  private void start(Callable<List<Runnable>> job, Consumer<Throwable> recovery, Runnable next) {
    task.jobs().start(shelves.project(), pool.submit(shelves.project(), job), recovery, next);
  }

  /** An undecided result is never reused: the revision asks for that term again. */
  private List<Runnable> prepare(Revision revision) {
    Manifest manifest = ledger.manifest(revision);
    Set<String> wanted = new HashSet<>();
    manifest.getEntries().stream()
        .map(ManifestEntry::getFingerprint)
        .filter(Objects::nonNull)
        .forEach(wanted::add);
    Set<String> missing = new HashSet<>(wanted);
    shelves.names(Shelf.RESULT).forEach(missing::remove);
    List<Runnable> steps = new ArrayList<>();
    for (String fingerprint : shelves.names(Shelf.UNDECIDED)) {
      Optional<ReviewedTerm> stale =
          shelves
              .read(Shelf.UNDECIDED, fingerprint)
              .filter(
                  old -> wanted.contains(fingerprint) && old.getSerial() < revision.getSerial());
      if (stale.isPresent()) {
        missing.add(fingerprint);
        steps.add(() -> askAgain(stale.get(), revision));
      }
    }
    steps.add(() -> await(new Waiting(revision, manifest, missing)));
    return steps;
  }

  private void askAgain(ReviewedTerm undecided, Revision revision) {
    TermEvent event =
        TermEvent.newBuilder()
            .setProject(revision.getProject())
            .setFingerprint(undecided.getFingerprint())
            .setSerial(revision.getSerial())
            .setContent(undecided.getContent())
            .build();
    task.emit(TermRecords.of(task.catalogue(), Topics.TERMS, event));
  }

  private void await(Waiting next) {
    Objects.requireNonNull(meanwhile).forEach(result -> count(next, result));
    meanwhile = null;
    waiting = next;
  }

  private void count(Waiting next, ReviewedTerm result) {
    Revision revision = next.revision();
    boolean counts = result.getUndecided() == null || result.getSerial() >= revision.getSerial();
    if (counts
        && next.missing().remove(result.getFingerprint())
        && next.missing().size() % RESULTS_A_PROGRESS_REPORT == RESULTS_A_PROGRESS_REPORT - 1) {
      revision.setProgress("%,d terms left to review".formatted(next.missing().size()));
      shelves.put(Shelf.OPEN, revision);
    }
  }

  private static boolean saysTheSame(ReviewedTerm one, ReviewedTerm other) {
    return one.getFindings().equals(other.getFindings())
        && one.getQuestions().equals(other.getQuestions())
        && one.getModels().equals(other.getModels())
        && Objects.equals(one.getUndecided(), other.getUndecided());
  }
}
