package io.ontostream.topology.runtime;

import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.state.QueryableStoreTypes;

/** The latest value of each key of a compacted topic, in a global store. */
public final class TopicCopy<V extends SpecificRecord> implements Service {
  private final Topic<V> topic;
  private final GlobalStores stores;
  private final List<BiConsumer<String, Optional<Encoded<V>>>> listeners =
      new CopyOnWriteArrayList<>();

  public TopicCopy(Topic<V> topic, Cluster cluster, Path stateFolder) throws IOException {
    this.topic = topic;
    this.stores =
        new GlobalStores(
            topology(topic, cluster.catalogue(), this::tell), topic, cluster, stateFolder);
  }

  /** The store has the topic's name. */
  public static <V extends SpecificRecord> Topology topology(
      Topic<V> topic, Catalogue catalogue, BiConsumer<String, Optional<Encoded<V>>> listener) {
    var topology = new Topology();
    GlobalStores.<V, Encoded<V>>add(
        topology,
        catalogue,
        topic,
        Encoded.serde(catalogue.serde(topic)),
        (store, record) -> {
          store.put(record.key(), record.value());
          listener.accept(record.key(), Optional.ofNullable(record.value()));
        });
    return topology;
  }

  /** The listener hears, on the copy's thread, of each key that changes once the copy is ready. */
  public void listen(BiConsumer<String, Optional<Encoded<V>>> listener) {
    listeners.add(listener);
  }

  private void tell(String key, Optional<Encoded<V>> value) {
    if (!listeners.isEmpty() && stores.hasCaughtUp()) {
      listeners.forEach(listener -> listener.accept(key, value));
    }
  }

  /** Throws while the copy is catching up. */
  public Rows<V> rows() {
    return new Rows<>(
        stores.store(topic.name(), QueryableStoreTypes.<String, Encoded<V>>keyValueStore()));
  }

  public Rows<V> awaitRows() throws InterruptedException {
    stores.awaitStart();
    return rows();
  }

  @Override
  public boolean isReady() {
    return stores.isReady();
  }

  @Override
  public boolean isAlive() {
    return stores.isAlive();
  }

  @Override
  public void close() {
    stores.close();
  }
}
