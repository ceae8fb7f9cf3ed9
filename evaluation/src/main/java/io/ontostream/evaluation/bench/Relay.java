package io.ontostream.evaluation.bench;

import io.ontostream.schemas.Topic;
import io.ontostream.topology.runtime.Application;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Input;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.Task;
import io.ontostream.topology.runtime.Wiring;
import org.apache.avro.specific.SpecificRecord;

/** A hop that does no work: it hands each record on, unread, and commits as a processor would. */
record Relay(Topic<?> from, Topic<?> to) implements Application {
  /** The key of a record that belongs to a large commit, and so waits for the commit interval. */
  static final String BULK = "bulk";

  @Override
  public Wiring<?> wiring() {
    return new Wiring<>("relay-" + from.name(), task -> task)
        .source(from, (task, input) -> pass(task, input, to))
        .sinks(to);
  }

  private static <V extends SpecificRecord> void pass(Task task, Input<?> input, Topic<V> to) {
    Encoded<V> unread =
        Encoded.serde(task.catalogue().serde(to))
            .deserializer()
            .deserialize(to.name(), input.encoded().bytes());
    task.emit(new Output<>(to, task.partition(), input.key(), unread));
    if (!input.key().equals(BULK)) {
      task.hurry();
    }
  }

  @Override
  public void close() {}
}
