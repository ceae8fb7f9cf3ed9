package io.ontostream.topology.runtime;

import io.ontostream.schemas.AvroSerde;
import io.ontostream.schemas.Catalogue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.streams.state.KeyValueStore;

/** One of a task's stores. Only the stream thread writes, in the transaction of what it emits. */
public final class Table<V extends SpecificRecord> extends Rows<V> {
  private final KeyValueStore<String, Encoded<V>> store;
  private final AvroSerde<V> avro;

  Table(KeyValueStore<String, Encoded<V>> store, AvroSerde<V> avro, Lease lease) {
    super(store, lease);
    this.store = store;
    this.avro = avro;
  }

  public Encoded<V> encode(V value) {
    return Encoded.of(avro, value);
  }

  public void put(String key, V value) {
    put(key, encode(value));
  }

  public void put(String key, Encoded<V> value) {
    Catalogue.requireFits(store.name(), key, value.bytes());
    store.put(key, value);
  }

  public void delete(String key) {
    store.put(key, null);
  }

  public void deleteAll(String prefix) {
    keys(prefix).forEach(this::delete);
  }
}
