package io.ontostream.topology.tally;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.review.TermRecords;
import io.ontostream.topology.runtime.Task;
import io.ontostream.topology.tally.Ledger.Shelf;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Closes one project's revisions in the order that they were accepted. */
final class ProjectTally {
  private static final int DOCUMENT_COMMITS_KEPT = 20;
  private static final int RESULTS_A_PROGRESS_REPORT = 500;

  /** The revision that closes next, and the fingerprints whose results it still lacks. */
  private record Waiting(Revision revision, Manifest manifest, Set<String> missing) {}

  private final Task task;
  private final Executor pool;
  private final Ledger ledger;
  private final LedgerWriter writer;
  private final Publisher publisher;
  private final Sweeper sweeper;
  private @Nullable Waiting waiting;

  /** Results that come while another thread is listing the missing ones. */
  private @Nullable List<ReviewedTerm> meanwhile;

  ProjectTally(Task task, String project, Executor pool) {
    var serde = task.catalogue().serde(Topics.LEDGER);
    this.task = task;
    this.pool = pool;
    this.ledger = new Ledger(task.state(), serde, project);
    this.writer = new LedgerWriter(task.state(), serde, ledger);
    this.publisher = new Publisher(task, ledger, writer);
    this.sweeper = new Sweeper(ledger, writer);
  }

  void acceptPage(String name, byte[] encoded) {
    task.state().put(ledger.key(Shelf.MANIFEST, name), encoded);
  }

  void accept(Revision revision) {
    if (revision.getDocuments()) {
      writer.put(Shelf.DOCUMENTS, revision);
      int kept = revision.getStage() == Stage.PROJECT_DELETED ? 0 : DOCUMENT_COMMITS_KEPT;
      ledger
          .revisions(Shelf.DOCUMENTS)
          .filter(old -> old.getSerial() <= revision.getSerial() - kept)
          .forEach(old -> writer.delete(Shelf.DOCUMENTS, old));
    } else {
      writer.put(Shelf.OPEN, revision);
      advance();
    }
  }

  void accept(ReviewedTerm result) {
    String fingerprint = result.getFingerprint();
    Optional<ReviewedTerm> earlier = ledger.read(Shelf.RESULT, fingerprint, ReviewedTerm.class);
    // A model's amendment can overtake the result that it amends.
    if (result.getModels().isEmpty()
        && earlier
            .filter(old -> !old.getModels().isEmpty() && old.getSerial() >= result.getSerial())
            .isPresent()) {
      return;
    }
    // The serial tells the sweeper who still needs the result, so it never goes back.
    earlier.ifPresent(old -> result.setSerial(Math.max(old.getSerial(), result.getSerial())));
    if (result.getContent() != null) {
      writer.put(Shelf.UNDECIDED, fingerprint, result);
      result.setContent(null);
    } else if (earlier.isPresent() && earlier.get().getUndecided() != null) {
      writer.delete(Shelf.UNDECIDED, fingerprint);
    }
    writer.put(Shelf.RESULT, fingerprint, result);
    boolean amends = earlier.isPresent() && !saysTheSame(earlier.get(), result);
    if (amends) {
      writer.put(Shelf.AMENDED, fingerprint, result);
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
    if (task.jobs().isRunning(ledger.project())) {
      return;
    }
    if (waiting != null) {
      Waiting complete = waiting;
      if (complete.missing().isEmpty()) {
        waiting = null;
        start(
            () -> publisher.closing(complete.revision(), complete.manifest()),
            () -> sweepAfter(complete.revision()));
      }
      return;
    }
    Optional<Revision> next =
        ledger.names(Shelf.OPEN, 1).stream()
            .findFirst()
            .flatMap(name -> ledger.read(Shelf.OPEN, name, Revision.class));
    Stage stage = next.map(Revision::getStage).orElse(Stage.QUEUED);
    if (stage == Stage.REVIEWING) {
      meanwhile = new ArrayList<>();
      start(() -> prepare(next.orElseThrow()));
    } else if (stage == Stage.REF_DELETED || stage == Stage.PROJECT_DELETED) {
      start(() -> sweeper.deleting(next.orElseThrow()));
    } else if (!ledger.names(Shelf.AMENDED, 1).isEmpty()) {
      start(publisher::amending);
    }
  }

  /**
   * The review is out first, since no one waits for a sweep. One that a crash cuts short is made up
   * by the next.
   */
  private void sweepAfter(Revision closed) {
    if (Sweeper.isDue(closed)) {
      start(() -> sweeper.after(closed));
    } else {
      advance();
    }
  }

  private void start(Supplier<List<Runnable>> job) {
    start(job, this::advance);
  }

  private void start(Supplier<List<Runnable>> job, Runnable next) {
    Supplier<List<Runnable>> withNext =
        () -> {
          List<Runnable> steps = new ArrayList<>(job.get());
          steps.add(next);
          return steps;
        };
    task.jobs().start(ledger.project(), supplyAsync(withNext, pool));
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
    ledger.names(Shelf.RESULT).forEach(missing::remove);
    List<Runnable> steps = new ArrayList<>();
    for (String fingerprint : ledger.names(Shelf.UNDECIDED)) {
      Optional<ReviewedTerm> stale =
          ledger
              .read(Shelf.UNDECIDED, fingerprint, ReviewedTerm.class)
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
      writer.put(Shelf.OPEN, revision);
    }
  }

  private static boolean saysTheSame(ReviewedTerm one, ReviewedTerm other) {
    return one.getFindings().equals(other.getFindings())
        && one.getQuestions().equals(other.getQuestions())
        && one.getModels().equals(other.getModels())
        && Objects.equals(one.getUndecided(), other.getUndecided());
  }
}
