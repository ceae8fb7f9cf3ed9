package io.ontostream.topology.runtime;

import io.ontostream.schemas.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/** A task's store. Only the stream thread writes, in the transaction of what it emits. */
public final class State implements StateReader {
  private final KeyValueStore<String, byte[]> store;
  private final Catalogue catalogue;

  State(KeyValueStore<String, byte[]> store, Catalogue catalogue) {
    this.store = store;
    this.catalogue = catalogue;
  }

  @Override
  public byte @Nullable [] get(String key) {
    return store.get(key);
  }

  public <V extends SpecificRecord> Optional<V> get(String key, Class<V> type) {
    return Optional.ofNullable(get(key)).map(catalogue.serde(type)::decode);
  }

  @Override
  public List<String> keys(String prefix, int limit) {
    List<String> keys = new ArrayList<>();
    try (KeyValueIterator<String, byte[]> scan = store.prefixScan(prefix, new StringSerializer())) {
      while (keys.size() < limit && scan.hasNext()) {
        keys.add(scan.next().key);
      }
    }
    return keys;
  }

  public void put(String key, byte[] value) {
    store.put(key, value);
  }

  public <V extends SpecificRecord> void put(String key, Class<V> type, V value) {
    put(key, catalogue.serde(type).encode(value));
  }

  public void delete(String key) {
    store.put(key, null);
  }

  public void deleteAll(String prefix) {
    keys(prefix).forEach(this::delete);
  }
}
