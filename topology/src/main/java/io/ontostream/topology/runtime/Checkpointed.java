package io.ontostream.topology.runtime;

import java.util.Map;
import java.util.Objects;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.apache.kafka.streams.state.KeyValueBytesStoreSupplier;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;

/**
 * A global store on disk that notes how far it has read. Streams does so only once in 10,000
 * records, which for large ones leaves gigabytes to be read again after a kill.
 */
final class Checkpointed implements KeyValueBytesStoreSupplier {
  private final KeyValueBytesStoreSupplier onDisk;
  private @Nullable KeyValueStore<Bytes, byte[]> store;

  Checkpointed(String name) {
    onDisk = Stores.persistentKeyValueStore(name);
  }

  /** The offset reaches the disk together with the rows that were written before it. */
  void applied(RecordMetadata record) {
    Objects.requireNonNull(store)
        .commit(
            Map.of(new TopicPartition(record.topic(), record.partition()), record.offset() + 1));
  }

  @Override
  public KeyValueStore<Bytes, byte[]> get() {
    store = onDisk.get();
    return store;
  }

  @Override
  public String name() {
    return onDisk.name();
  }

  @Override
  public String metricsScope() {
    return onDisk.metricsScope();
  }
}
