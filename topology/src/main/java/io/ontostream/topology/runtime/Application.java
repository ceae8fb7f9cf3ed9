package io.ontostream.topology.runtime;

/**
 * One of the independent processors. Each runs as a Kafka Streams application of its own, with one
 * task for each partition number of its sources.
 */
public interface Application extends AutoCloseable {
  /** Its sources, stores and sinks. */
  Wiring<?> wiring();

  /** Stops the threads that the application's tasks share. */
  @Override
  void close();
}
