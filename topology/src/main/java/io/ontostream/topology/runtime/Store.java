package io.ontostream.topology.runtime;

import io.ontostream.schemas.AvroSerde;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.TopicLayout;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.Stores;

/** A persistent store's name and the type of its values. Keys are text. */
public record Store<V extends SpecificRecord>(String name, Class<V> type) {
  /** The topic that Kafka Streams keeps it in, before any prefix. */
  public Topic<V> changelog(String application) {
    return new Topic<>(
        "%s-%s-changelog".formatted(TopicLayout.application(application), name),
        type,
        Topic.Keeping.STATE);
  }

  StoreBuilder<KeyValueStore<String, Encoded<V>>> builder(AvroSerde<V> avro) {
    return Stores.keyValueStoreBuilder(
        Stores.persistentKeyValueStore(name), Serdes.String(), Encoded.serde(avro));
  }
}
