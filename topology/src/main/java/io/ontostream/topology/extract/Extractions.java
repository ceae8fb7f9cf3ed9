package io.ontostream.topology.extract;

import io.micrometer.core.instrument.Timer;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.events.Change;
import io.ontostream.events.IntakeState;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Problem;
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
import java.util.concurrent.Future;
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
        .ifPresent(
            revision ->
                task.jobs()
                    .start(
                        job,
                        start(revision, intake),
                        cause -> giveUp(revision, cause),
                        () -> resume(project)));
  }

  private Future<List<Runnable>> start(Revision revision, IntakeState intake) {
    if (revision.getStage() != Stage.QUEUED) {
      return CompletableFuture.completedFuture(List.of(() -> delete(revision)));
    }
    return lanes.submit(
        revision,
        inbox.isLarge(revision),
        () -> {
          Timer.Sample started = Timer.start();
          Outcome outcome = extract(revision, intake);
          started.stop(timer);
          List<Runnable> steps = new ArrayList<>(outcome.steps());
          steps.add(() -> finish(revision, outcome));
          return steps;
        });
  }

  private Outcome extract(Revision revision, IntakeState intake) throws IOException {
    Revision extracting = Revision.newBuilder(revision).setStage(Stage.EXTRACTING).build();
    Consumer<String> progress =
        text ->
            task.jobs()
                .post(() -> announce(Revision.newBuilder(extracting).setProgress(text).build()));
    prepare(revision, intake);
    return work.extract(revision, inbox.files(revision), intake, progress);
  }

  private void prepare(Revision revision, IntakeState intake) {
    revision.setChecks(work.version());
    new Retention(intake.getRetained())
        .base(revision.getRef(), inbox.commit(revision).map(Change::getBase).orElse(null))
        .ifPresent(base -> revision.setBase(base.getSerial()));
  }

  /** Whatever went wrong, the revision ends, so that those after it can start. */
  private void giveUp(Revision revision, Throwable failure) {
    if (revision.getStage() == Stage.REF_DELETED || revision.getStage() == Stage.PROJECT_DELETED) {
      task.deadLetter(inbox.topic(), revision.getProject(), failure);
      IntakeState intake = inbox.load(revision.getProject());
      settle(revision, intake, new Retention(intake.getRetained()));
      return;
    }
    LOG.debug("The cause of an unusable commit", failure);
    prepare(revision, inbox.load(revision.getProject()));
    Outcome outcome = work.unusable(revision, problem(failure));
    outcome.steps().forEach(Runnable::run);
    finish(revision, outcome);
  }

  private static Problem problem(Throwable failure) {
    String cause = Failures.describe(failure);
    if (failure.getCause() instanceof Changes.TooLargeException tooLarge) {
      return Problems.of(Code.LIMIT_EXCEEDED, Severity.ERROR, cause, tooLarge.path(), null);
    }
    return failure.getCause() instanceof Fatalities.FatalCommitException
        ? Problems.of(Code.LIMIT_EXCEEDED, Severity.ERROR, cause, null, null)
        : Problems.of(
            Code.UNREADABLE_INPUT,
            Severity.ERROR,
            "The commit could not be read: " + cause,
            null,
            null);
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
    if (whole) {
      work.forget(deletion.getProject());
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
  }

  private void announce(Revision revision) {
    task.emit(Topics.MANIFESTS, revision.getProject(), new LedgerEntry(revision));
  }
}
