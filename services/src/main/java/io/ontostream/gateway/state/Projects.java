package io.ontostream.gateway.state;

import com.google.common.collect.ImmutableList;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Rows;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.TopicCopy;
import io.ontostream.topology.tally.Ledger;
import io.ontostream.topology.tally.Shelf;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Every project's committed state: this process's copy of the ledger topic, on disk. */
public final class Projects {
  private static final ImmutableList<Shelf<Revision>> REVISIONS =
      ImmutableList.of(Shelf.OPEN, Shelf.CLOSED, Shelf.DOCUMENTS);

  private final List<Consumer<Revision>> listeners = new CopyOnWriteArrayList<>();
  private final List<Consumer<String>> watchers = new CopyOnWriteArrayList<>();
  private final TopicCopy<LedgerEntry> copy;

  public Projects(Cluster cluster, Path stateFolder, Services services) throws IOException {
    this.copy = services.add(new TopicCopy<>(Topics.LEDGER, cluster, stateFolder));
    copy.listen(this::tell);
  }

  public List<String> names() {
    Rows<LedgerEntry> rows = copy.rows();
    return rows.projects().stream()
        .filter(name -> Ledger.of(rows, name).exists())
        .sorted()
        .toList();
  }

  public Ledger ledger(String project) {
    return Ledger.of(copy.rows(), NamingRules.project(project));
  }

  /**
   * When the project of this name began, in milliseconds since 1970. Events that are older belong
   * to one that was deleted: the topics keep them until their retention ends, and no route shows
   * them.
   */
  public long beginning(String project) {
    return Ledger.of(copy.rows(), project)
        .deletion()
        .map(last -> last.getClosedAt() + 1)
        .orElse(0L);
  }

  /**
   * Tells the listener, on the copy's thread, of each step that any revision takes.
   *
   * @return what ends the subscription
   */
  public Runnable subscribe(Consumer<Revision> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** The same, for a listener that needs only the project's name, and deletions too. */
  public Runnable watch(Consumer<String> watcher) {
    watchers.add(watcher);
    return () -> watchers.remove(watcher);
  }

  /** The commit's revision as soon as it is closed, or as it stands when patience runs out. */
  public Optional<Revision> await(String project, boolean documents, String id, Duration patience) {
    var closed = new CompletableFuture<Optional<Revision>>();
    Consumer<Revision> ifClosed =
        revision -> {
          if (revision.getStage() == Stage.CLOSED
              && revision.getId().equals(id)
              && revision.getProject().equals(project)
              && revision.getDocuments() == documents) {
            closed.complete(Optional.of(revision));
          }
        };
    Runnable unsubscribe = subscribe(ifClosed);
    try {
      find(project, documents, id).ifPresent(ifClosed);
      return closed
          .completeOnTimeout(Optional.empty(), patience.toMillis(), TimeUnit.MILLISECONDS)
          .join()
          .or(() -> find(project, documents, id));
    } finally {
      unsubscribe.run();
    }
  }

  /** For a response that could not be taken back once it has begun. */
  public void requireReady() {
    var unused = copy.rows();
  }

  public boolean isReady() {
    return copy.isReady();
  }

  private Optional<Revision> find(String project, boolean documents, String id) {
    Ledger ledger = ledger(project);
    return documents ? ledger.withId(Shelf.DOCUMENTS, id) : ledger.commit(id);
  }

  private void tell(String key, Optional<Encoded<LedgerEntry>> value) {
    String project = Catalogue.project(key);
    if (REVISIONS.stream().noneMatch(shelf -> key.startsWith(shelf.ledgerKey(project, "")))) {
      return;
    }
    watchers.forEach(watcher -> watcher.accept(project));
    if (value.isPresent() && !listeners.isEmpty()) {
      var revision = (Revision) value.get().decode().getContent();
      listeners.forEach(listener -> listener.accept(revision));
    }
  }
}
