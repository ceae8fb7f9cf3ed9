package io.ontostream.topology.runtime;

import io.ontostream.schemas.Topic;
import java.util.List;
import java.util.function.Consumer;

/**
 * One of the independent processors. Each runs as a Kafka Streams application of its own, with one
 * task for each partition number of its inputs.
 */
public interface Application {
  String name();

  List<Topic<?>> inputs();

  /**
   * Resumes what the task's store shows as unfinished, and returns the handler of its records. A
   * record whose handler throws becomes a dead letter, so a handler decodes before it writes.
   */
  Consumer<Input> open(Task task);

  /** Stops the threads that the application's tasks share. */
  void close();
}
