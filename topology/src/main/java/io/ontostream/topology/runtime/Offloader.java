package io.ontostream.topology.runtime;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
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
  static final Duration USUAL_PATIENCE = Duration.ofMillis(50);

  private final Task task;
  private final PerRecordApplication<V> work;
  private final String parked;
  private final Duration patience;

  /** Work that is never quick needs no patience. */
  public Offloader(Task task, PerRecordApplication<V> work, Duration patience) {
    this.patience = patience;
    this.task = task;
    this.work = work;
    this.parked = "parked/" + work.topic().name() + "/";
    for (String key : task.state().keys(parked)) {
      String recordKey = key.substring(key.indexOf('/', parked.length()) + 1);
      byte[] value = requireNonNull(task.state().get(key));
      park(key, start(new Input(task.catalogue().name(work.topic()), 0, recordKey, value)));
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
    V value = task.decode(work.topic(), input);
    return work.start(value)
        .handle(
            (records, failure) ->
                () -> {
                  (failure == null ? records : fail(input, value, failure)).forEach(task::emit);
                  if (work.isUrgent(value)) {
                    task.hurry();
                  }
                });
  }

  private List<ProducerRecord<String, byte[]>> fail(Input input, V value, Throwable failure) {
    Failures.rethrowIfTransient(failure);
    task.deadLetter(input, failure);
    return work.failed(value, Failures.describe(failure));
  }
}
