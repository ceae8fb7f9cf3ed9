package io.ontostream.topology.runtime;

import io.ontostream.schemas.Topic;
import java.util.List;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/**
 * An application that works on each record of one topic by itself, on threads of its own. See
 * {@link Offloader} for what becomes of work that is slow.
 */
public abstract class PerRecordApplication<V extends SpecificRecord> implements Application {
  final Topic<V> topic;
  final FairPool pool;

  protected PerRecordApplication(Topic<V> topic, FairPool pool) {
    this.topic = topic;
    this.pool = pool;
  }

  /** The store of the records whose work is under way or still to come. */
  public static <V extends SpecificRecord> Store<V> parked(Topic<V> topic) {
    return new Store<>("parked", topic.type());
  }

  /** The topology that reads the topic and parks what is slow; the caller adds the sinks. */
  protected Wiring<Offloader<V>> offloading(String name) {
    return new Wiring<>(name, task -> new Offloader<>(task, this))
        .source(topic, Offloader::accept)
        .stores(List.of(parked(topic)));
  }

  /** Whose turn the record takes. */
  protected abstract String project(V value);

  /** Does the work for one record, off the stream thread, and gives the records to emit. */
  protected abstract List<Output<?>> work(V value) throws InterruptedException;

  /** The records that report a failure of the work, beside the dead letter. */
  protected List<Output<?>> failed(V value, String cause) {
    return List.of();
  }

  /** Whether someone waits for this one record, so that it earns a commit of its own. */
  protected boolean isUrgent(V value) {
    return false;
  }

  /** Whether most records take less time to work on than to park. */
  protected boolean isQuick() {
    return true;
  }

  /** What to emit in place of the work, where so many of the project's records wait already. */
  protected Optional<Output<?>> refusal(V value, int waiting) {
    return Optional.empty();
  }

  @Override
  public void close() {
    pool.close();
  }
}
