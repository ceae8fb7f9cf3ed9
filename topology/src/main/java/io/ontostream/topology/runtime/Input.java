package io.ontostream.topology.runtime;

/** A consumed record, not yet decoded. An absent key or value is empty. */
@SuppressWarnings("ArrayRecordComponent") // Kafka hands over an array, and inputs are not compared.
public record Input(String topic, long offset, String key, byte[] value) {}
