package io.ontostream.gateway.state;

import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.schemas.AvroSerde;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.topology.runtime.Mirror;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.tally.Ledger;
import io.ontostream.topology.tally.Ledger.Shelf;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;

/** Every project's committed state: a copy of the tally's ledger, kept current from its topic. */
public final class Projects {
  private static final List<Shelf> REVISIONS = List.of(Shelf.OPEN, Shelf.CLOSED, Shelf.DOCUMENTS);

  private final Mirror mirror = new Mirror();
  private final List<Consumer<Revision>> listeners = new CopyOnWriteArrayList<>();
  private final List<Consumer<String>> watchers = new CopyOnWriteArrayList<>();
  private final AvroSerde<LedgerEntry> serde;
  private final Follower follower;

  public Projects(Cluster cluster, Services services) {
    this.serde = cluster.catalogue().serde(Topics.LEDGER);
    this.follower =
        services.add(new Follower(cluster, Topics.LEDGER, Follower.From.BEGINNING, this::apply));
  }

  public List<String> names() {
    requireReady();
    return REVISIONS.stream()
        .flatMap(shelf -> shelf.projects(mirror).stream())
        .distinct()
        .sorted()
        .toList();
  }

  public Ledger ledger(String project) {
    requireReady();
    return new Ledger(mirror, serde, NamingRules.project(project));
  }

  /**
   * Tells the listener, on the follower's thread, of each step that any revision takes.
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

  public boolean isReady() {
    return follower.isReady();
  }

  /** A copy that is still catching up would show an old state as the latest. */
  private void requireReady() {
    if (!isReady()) {
      throw new KafkaException("The gateway is still reading the projects' state. Try again.");
    }
  }

  private Optional<Revision> find(String project, boolean documents, String id) {
    Ledger ledger = ledger(project);
    return (documents ? Stream.of(Shelf.DOCUMENTS) : Stream.of(Shelf.OPEN, Shelf.CLOSED))
        .flatMap(ledger::revisions)
        .filter(revision -> revision.getId().equals(id))
        .findFirst();
  }

  private void apply(ConsumerRecord<String, byte[]> record) {
    mirror.apply(record);
    if (REVISIONS.stream().noneMatch(shelf -> record.key().startsWith(shelf.prefix()))) {
      return;
    }
    watchers.forEach(watcher -> watcher.accept(Shelf.project(record.key())));
    if (record.value() != null && !listeners.isEmpty()) {
      var revision = (Revision) serde.decode(record.value()).getContent();
      listeners.forEach(listener -> listener.accept(revision));
    }
  }
}
