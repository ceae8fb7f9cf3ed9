package io.ontostream.topology.extract;

import static io.ontostream.topology.runtime.StateReader.sortable;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.Change;
import io.ontostream.events.Chunk;
import io.ontostream.events.IntakeState;
import io.ontostream.events.Revision;
import io.ontostream.schemas.AvroSerde;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.Topic;
import io.ontostream.topology.runtime.State;
import io.ontostream.topology.runtime.Task;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The stored form of one topic's changes: chunks, commits, and each project's queue. */
final class Inbox {
  private final State state;
  private final AvroSerde<Change> changes;
  private final String prefix;

  Inbox(Task task, Topic<Change> topic) {
    this.state = task.state();
    this.changes = task.catalogue().serde(topic);
    this.prefix = topic.name() + "/";
  }

  List<String> projects() {
    String start = projectKey("");
    return state.keys(start).stream().map(key -> key.substring(start.length())).toList();
  }

  IntakeState load(String project) {
    return state
        .get(projectKey(project), IntakeState.class)
        .orElseGet(() -> IntakeState.newBuilder().build());
  }

  void save(String project, IntakeState intake) {
    state.put(projectKey(project), IntakeState.class, intake);
  }

  /** Keeps a chunk or a commit until {@link #discard}. */
  void keep(Change change) {
    Chunk chunk = change.getChunk();
    String part = chunk == null ? "commit" : chunk.getSha256() + "/" + chunk.getIndex();
    state.put(contentKey(change.getProject(), change.getId()) + part, changes.encode(change));
  }

  void discard(String project, String id) {
    state.deleteAll(contentKey(project, id));
  }

  void enqueue(Revision revision) {
    state.put(queueKey(revision.getProject(), revision.getSerial()), Revision.class, revision);
  }

  Optional<Revision> queued(String project, long serial) {
    return state.get(queueKey(project, serial), Revision.class);
  }

  void dequeue(Revision revision) {
    state.delete(queueKey(revision.getProject(), revision.getSerial()));
  }

  Change commit(Revision revision) {
    return part(revision, "commit").orElseThrow();
  }

  /** Three chunks hold a megabyte of gzip or more, which is some ten of an ontology. */
  boolean isLarge(Revision revision) {
    return commit(revision).getFiles().stream()
            .mapToLong(file -> Math.max(0, file.getChunks() - 1))
            .sum()
        >= 2;
  }

  ProjectFiles files(Revision revision) throws IOException {
    Change commit = commit(revision);
    return new ProjectFiles(
        Changes.join(
            commit, (hash, index) -> part(revision, hash + "/" + index).map(Change::getChunk)),
        commit.getRoots());
  }

  private Optional<Change> part(Revision revision, String part) {
    return Optional.ofNullable(
            state.get(contentKey(revision.getProject(), revision.getId()) + part))
        .map(changes::decode);
  }

  private String projectKey(String project) {
    return prefix + "project/" + project;
  }

  private String contentKey(String project, String id) {
    return prefix + "content/" + project + "/" + id + "/";
  }

  private String queueKey(String project, long serial) {
    return prefix + "queue/" + project + "/" + sortable(serial);
  }
}
