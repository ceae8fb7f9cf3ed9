package io.ontostream.topology.extract;

import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import io.ontostream.events.IntakeState;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.Task;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes one topic's changes: counts each once, numbers it, and queues it for extraction. */
final class Intake {
  private static final int REMEMBERED_IDS = 200;
  private static final Duration UPLOAD_LIFETIME = Duration.ofHours(1);

  private final Inbox inbox;
  private final Extractions extractions;
  private final boolean documents;

  Intake(Task task, InboxStores stores, CommitWork work, Lanes lanes) {
    this.inbox = new Inbox(task, stores);
    this.extractions = new Extractions(task, inbox, work, lanes);
    this.documents = stores.equals(InboxStores.MANUALS);
    for (String project : inbox.projects()) {
      Failures.attempt(
          () -> resume(project, work.version()),
          cause -> task.deadLetter(stores.topic(), project, cause));
    }
  }

  int waiting() {
    return inbox.waiting();
  }

  /** Takes up a queue, and adds each ref's last commit where an upgrade has outdated it. */
  private void resume(String project, int version) {
    IntakeState intake = inbox.load(project);
    for (Revision head : new Retention(intake.getRetained()).heads()) {
      boolean superseded =
          intake.getRevisions().getOrDefault(head.getRef(), 0L) != head.getRevision();
      if (head.getChecks() != version && !superseded) {
        extractions.enqueue(
            number(inbox.commit(head).orElseThrow(), intake, System.currentTimeMillis()));
        inbox.save(project, intake);
      }
    }
    extractions.resume(project);
  }

  void accept(Change change) {
    IntakeState intake = inbox.load(change.getProject());
    if (intake.getSeen().contains(change.getId())) {
      return;
    }
    long now = System.currentTimeMillis();
    intake.setUploads(liveUploads(change, intake, now));
    if (change.getKind() == ChangeKind.CHUNK || change.getKind() == ChangeKind.COMMIT) {
      inbox.keep(change);
    }
    if (change.getKind() != ChangeKind.CHUNK) {
      remember(change.getId(), intake);
      extractions.enqueue(number(change, intake, now));
    }
    inbox.save(change.getProject(), intake);
    extractions.resume(change.getProject());
  }

  /** Drops the chunks of publishers that died before their commit. */
  private Map<String, Long> liveUploads(Change change, IntakeState intake, long now) {
    Map<String, Long> live = new HashMap<>();
    intake
        .getUploads()
        .forEach(
            (id, since) -> {
              if (id.equals(change.getId()) || now - since < UPLOAD_LIFETIME.toMillis()) {
                live.put(id, since);
              } else {
                inbox.discard(change.getProject(), id);
              }
            });
    if (change.getKind() == ChangeKind.CHUNK) {
      live.putIfAbsent(change.getId(), now);
    } else {
      live.remove(change.getId());
    }
    return live;
  }

  private static void remember(String id, IntakeState intake) {
    List<String> seen = new ArrayList<>(intake.getSeen());
    seen.add(id);
    intake.setSeen(seen.subList(Math.max(0, seen.size() - REMEMBERED_IDS), seen.size()));
  }

  private Revision number(Change change, IntakeState intake, long now) {
    Map<String, Long> numbers = new HashMap<>(intake.getRevisions());
    Stage stage = Stage.QUEUED;
    switch (change.getKind()) {
      case DELETE_PROJECT -> {
        numbers.clear();
        intake.setSeen(List.of(change.getId()));
        stage = Stage.PROJECT_DELETED;
      }
      case DELETE_REF -> {
        numbers.remove(change.getRef());
        stage = Stage.REF_DELETED;
      }
      default -> numbers.merge(change.getRef(), 1L, Long::sum);
    }
    intake.setRevisions(numbers);
    intake.setSerial(intake.getSerial() + 1);
    return Revision.newBuilder()
        .setProject(change.getProject())
        .setRef(change.getRef())
        .setRevision(numbers.getOrDefault(change.getRef(), 0L))
        .setSerial(intake.getSerial())
        .setId(change.getId())
        .setSource(change.getSource())
        .setMessage(change.getMessage())
        .setAuthor(change.getAuthor())
        .setDocuments(documents)
        .setReceivedAt(now)
        .setStage(stage)
        .build();
  }
}
