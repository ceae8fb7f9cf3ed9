package io.ontostream.topology.extract;

import static io.ontostream.topology.runtime.Rows.sortable;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import io.ontostream.events.Chunk;
import io.ontostream.events.IntakeState;
import io.ontostream.events.Revision;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.Topic;
import io.ontostream.topology.runtime.Table;
import io.ontostream.topology.runtime.Task;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The stored form of one topic's changes: chunks, commits, and each project's queue. */
final class Inbox {
  /** Parsing and classifying so much takes some hundreds of megabytes. */
  private static final long LARGE_BYTES = 8L << 20;

  private static final String COMMIT = "commit";

  private final Topic<Change> topic;
  private final Table<IntakeState> projects;
  private final Table<Change> commits;
  private final Table<Revision> queue;

  Inbox(Task task, InboxStores stores) {
    this.topic = stores.topic();
    this.projects = task.table(stores.projects());
    this.commits = task.table(stores.commits());
    this.queue = task.table(stores.queue());
  }

  Topic<Change> topic() {
    return topic;
  }

  List<String> projects() {
    return projects.keys("");
  }

  IntakeState load(String project) {
    return projects.get(project).orElseGet(() -> IntakeState.newBuilder().build());
  }

  void save(String project, IntakeState intake) {
    projects.put(project, intake);
  }

  /** Keeps a chunk or a commit until {@link #discard}. */
  void keep(Change change) {
    Chunk chunk = change.getChunk();
    String part =
        change.getKind() == ChangeKind.CHUNK ? chunk.getSha256() + "/" + chunk.getIndex() : COMMIT;
    commits.put(prefix(change.getProject(), change.getId()) + part, change);
  }

  void discard(String project, String id) {
    commits.deleteAll(prefix(project, id));
  }

  void enqueue(Revision revision) {
    queue.put(queueKey(revision.getProject(), revision.getSerial()), revision);
  }

  Optional<Revision> queued(String project, long serial) {
    return queue.get(queueKey(project, serial));
  }

  void dequeue(Revision revision) {
    queue.delete(queueKey(revision.getProject(), revision.getSerial()));
  }

  int waiting() {
    return queue.keys("").size();
  }

  Optional<Change> commit(Revision revision) {
    return part(revision, COMMIT);
  }

  boolean isLarge(Revision revision) {
    return commit(revision)
        .filter(commit -> Changes.exceeds(commit, chunks(revision), LARGE_BYTES))
        .isPresent();
  }

  ProjectFiles files(Revision revision) throws IOException {
    Change commit =
        commit(revision).orElseThrow(() -> new IOException("Its list of files is missing."));
    return new ProjectFiles(Changes.join(commit, chunks(revision)), commit.getRoots());
  }

  private BiFunction<String, Integer, Optional<Chunk>> chunks(Revision revision) {
    return (hash, index) -> part(revision, hash + "/" + index).map(Change::getChunk);
  }

  private Optional<Change> part(Revision revision, String part) {
    return commits.get(prefix(revision.getProject(), revision.getId()) + part);
  }

  private static String prefix(String project, String id) {
    return project + "/" + id + "/";
  }

  private static String queueKey(String project, long serial) {
    return project + "/" + sortable(serial);
  }
}
