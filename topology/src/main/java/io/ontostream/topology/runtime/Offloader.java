package io.ontostream.topology.runtime;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.schemas.Topic;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Handles records whose work is nearly always quick and now and then slow.
 *
 * <p>The stream thread waits a moment for the work. What is not done by then is parked in the
 * store, where it survives a crash, and the next record goes ahead.
 */
public final class Offloader<V extends SpecificRecord> implements Consumer<Input> {
  private static final Duration PATIENCE = Duration.ofMillis(50);

  /** The work for one record, and the records that report its failure beside the dead letter. */
  public interface Work<V> {
    CompletableFuture<List<ProducerRecord<String, byte[]>>> start(V value);

    List<ProducerRecord<String, byte[]>> failed(V value, String cause);
  }

  private final Task task;
  private final Topic<V> topic;
  private final Work<V> work;
  private final String parked;
  private final Duration patience;

  public Offloader(Task task, Topic<V> topic, Work<V> work) {
    this(task, topic, work, PATIENCE);
  }

  /** Work that is never quick needs no patience. */
  public Offloader(Task task, Topic<V> topic, Work<V> work, Duration patience) {
    this.patience = patience;
    this.task = task;
    this.topic = topic;
    this.work = work;
    this.parked = "parked/" + topic.name() + "/";
    for (String key : task.state().keys(parked)) {
      String recordKey = key.substring(key.indexOf('/', parked.length()) + 1);
      byte[] value = requireNonNull(task.state().get(key));
      park(key, start(new Input(task.catalogue().name(topic), 0, recordKey, value)));
    }
  }

  @Override
  public void accept(Input input) {
    CompletableFuture<Runnable> outcome = start(input);
    try {
      requireNonNull(Uninterruptibles.getUninterruptibly(outcome, patience)).run();
    } catch (TimeoutException e) {
      String key = parked + StateReader.sortable(input.offset()) + "/" + input.key();
      task.state().put(key, input.value());
      park(key, outcome);
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  private void park(String key, CompletableFuture<Runnable> outcome) {
    Function<Runnable, List<Runnable>> unpark =
        emit ->
            List.of(
                () -> {
                  emit.run();
                  task.state().delete(key);
                });
    task.jobs().start(key, outcome.thenApply(unpark));
  }

  private CompletableFuture<Runnable> start(Input input) {
    V value = task.decode(topic, input);
    return work.start(value)
        .handle(
            (records, failure) ->
                failure == null
                    ? () -> records.forEach(task::emit)
                    : () -> fail(input, value, failure));
  }

  private void fail(Input input, V value, Throwable failure) {
    Failures.rethrowIfTransient(failure);
    task.deadLetter(input, failure);
    work.failed(value, Failures.describe(failure)).forEach(task::emit);
  }
}
