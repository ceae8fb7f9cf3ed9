package io.ontostream.evaluation.bench;

import io.ontostream.schemas.Topic;
import io.ontostream.topology.runtime.Application;
import io.ontostream.topology.runtime.Input;
import io.ontostream.topology.runtime.Task;
import java.util.List;
import java.util.function.Consumer;

/** A hop that does no work: it hands each record on, unread, and commits as a processor would. */
record Relay(Topic<?> from, Topic<?> to) implements Application {
  /** The key of a record that belongs to a large commit, and so waits for the commit interval. */
  static final String BULK = "bulk";

  @Override
  public String name() {
    return "relay-" + from.name();
  }

  @Override
  public List<Topic<?>> inputs() {
    return List.of(from);
  }

  @Override
  public Consumer<Input> open(Task task) {
    return input -> {
      task.emit(task.catalogue().encoded(to, input.key(), input.value()));
      if (!input.key().equals(BULK)) {
        task.hurry();
      }
    };
  }

  @Override
  public void close() {}
}
