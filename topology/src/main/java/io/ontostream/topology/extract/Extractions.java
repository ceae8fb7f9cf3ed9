package io.ontostream.topology.extract;

import io.micrometer.core.instrument.Timer;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.events.IntakeState;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Revision;
import io.ontostream.events.Severity;
import io.ontostream.events.Stage;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.extract.CommitWork.Outcome;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Works through each project's queue, one revision at a time and in the order of arrival. */
final class Extractions {
  private static final Logger LOG = LoggerFactory.getLogger(Extractions.class);

  private final Task task;
  private final Inbox inbox;
  private final CommitWork work;
  private final Lanes lanes;
  private final Timer timer;

  Extractions(Task task, Inbox inbox, CommitWork work, Lanes lanes) {
    this.lanes = lanes;
    this.task = task;
    this.inbox = inbox;
    this.work = work;
    this.timer = task.meters().timer("ontostream.extraction", "part", work.part().key());
  }

  void enqueue(Revision revision) {
    inbox.enqueue(revision);
    if (revision.getStage() == Stage.QUEUED) {
      announce(revision);
    }
  }

  /** Starts the project's next revision, unless one is under way. */
  void resume(String project) {
    String job = work.part().key() + "/" + project;
    if (task.jobs().isRunning(job)) {
      return;
    }
    IntakeState intake = inbox.load(project);
    inbox
        .queued(project, intake.getExtracted() + 1)
        .ifPresent(revision -> task.jobs().start(job, start(revision, intake)));
  }

  private CompletableFuture<List<Runnable>> start(Revision revision, IntakeState intake) {
    if (revision.getStage() != Stage.QUEUED) {
      return CompletableFuture.completedFuture(List.of(() -> delete(revision)));
    }
    return CompletableFuture.supplyAsync(
        () -> {
          Timer.Sample started = Timer.start();
          Outcome outcome = extract(revision, intake);
          started.stop(timer);
          List<Runnable> steps = new ArrayList<>(outcome.steps());
          steps.add(() -> finish(revision, outcome));
          return steps;
        },
        lanes.of(inbox.isLarge(revision)));
  }

  private Outcome extract(Revision revision, IntakeState intake) {
    Revision extracting = Revision.newBuilder(revision).setStage(Stage.EXTRACTING).build();
    Consumer<String> progress =
        text ->
            task.jobs()
                .post(() -> announce(Revision.newBuilder(extracting).setProgress(text).build()));
    revision.setChecks(work.version());
    new Retention(intake.getRetained())
        .base(revision.getRef(), inbox.commit(revision).getBase())
        .ifPresent(base -> revision.setBase(base.getSerial()));
    try {
      return work.extract(revision, inbox.files(revision), intake, progress);
    } catch (Changes.TooLargeException e) {
      return work.unusable(
          revision,
          Problems.of(Code.LIMIT_EXCEEDED, Severity.ERROR, Failures.describe(e), e.path(), null));
    } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
      Failures.rethrowIfTransient(e);
      LOG.debug("The cause of an unusable commit", e);
      return work.unusable(
          revision,
          Problems.of(
              Code.UNREADABLE_INPUT,
              Severity.ERROR,
              "The commit could not be read: " + Failures.describe(e),
              null,
              null));
    }
  }

  private void finish(Revision revision, Outcome outcome) {
    IntakeState intake = inbox.load(revision.getProject());
    if (outcome.knowledge() != null) {
      new KnowledgePages(task, work.part(), revision).switchTo(outcome.knowledge(), intake);
    }
    Revision stamp = Revision.newBuilder(revision).setMessage("").setReview(null).build();
    settle(revision, intake, new Retention(intake.getRetained()).with(stamp));
  }

  private void delete(Revision deletion) {
    IntakeState intake = inbox.load(deletion.getProject());
    var retained = new Retention(intake.getRetained());
    boolean whole = deletion.getStage() == Stage.PROJECT_DELETED;
    if (whole || deletion.getRef().equals(NamingRules.DEFAULT_REF)) {
      new KnowledgePages(task, work.part(), deletion).withdraw(intake);
    }
    settle(
        deletion, intake, whole ? new Retention(List.of()) : retained.without(deletion.getRef()));
  }

  /** The one transaction that ends a revision here and hands it to the tally. */
  private void settle(Revision revision, IntakeState intake, Retention retention) {
    var before = new Retention(intake.getRetained());
    List<Long> serials = retention.serials();
    before.revisions().stream()
        .filter(old -> !serials.contains(old.getSerial()))
        .forEach(work::release);
    List<String> heads = retention.heads().stream().map(Revision::getId).toList();
    before.heads().stream()
        .filter(old -> !heads.contains(old.getId()))
        .forEach(old -> inbox.discard(old.getProject(), old.getId()));
    intake.setRetained(retention.revisions());
    intake.setExtracted(revision.getSerial());
    inbox.save(revision.getProject(), intake);
    inbox.dequeue(revision);
    revision.setRetained(serials);
    announce(revision);
    task.hurry();
    resume(revision.getProject());
  }

  private void announce(Revision revision) {
    task.emit(Topics.MANIFESTS, revision.getProject(), new LedgerEntry(revision));
  }
}
