package io.ontostream.topology.runtime;

import io.ontostream.schemas.Topic;
import org.apache.avro.specific.SpecificRecord;

/** A consumed record. An absent key or value is empty. */
public record Input<V extends SpecificRecord>(
    Topic<V> topic, long offset, String key, Encoded<V> encoded) {
  public V value() {
    return encoded.decode();
  }
}
