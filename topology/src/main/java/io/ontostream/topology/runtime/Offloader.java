package io.ontostream.topology.runtime;

import static io.ontostream.topology.runtime.Rows.sortable;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.schemas.Catalogue;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.avro.specific.SpecificRecord;

/**
 * Handles records whose work is nearly always quick and now and then slow.
 *
 * <p>The stream thread waits a moment for work that is usually quick. What is not done by then is
 * parked in a store, where it survives a crash, and the next record goes ahead. A project that is
 * already behind is not waited for, and only the first few of its parked records are in memory.
 */
public final class Offloader<V extends SpecificRecord> {
  private static final Duration PATIENCE = Duration.ofMillis(50);

  /** Enough of a project's records to keep the pool busy between two polls. */
  private static final int MIN_IN_MEMORY = 64;

  /** One project's parked records. Those up to {@code lastStarted} are with the pool. */
  private static final class Line {
    final String prefix;
    String lastStarted;
    int parked;
    int started;

    Line(String project) {
      this.prefix = project + "/";
      this.lastStarted = prefix;
    }
  }

  private final Task task;
  private final PerRecordApplication<V> application;
  private final Table<V> parked;
  private final int inMemory;
  private final Map<String, Line> lines = new HashMap<>();

  public Offloader(Task task, PerRecordApplication<V> application) {
    this.task = task;
    this.application = application;
    this.parked = task.table(PerRecordApplication.parked(application.topic));
    this.inMemory = Math.max(MIN_IN_MEMORY, application.pool.slots());
    for (String project : parked.projects()) {
      Line line = lines.computeIfAbsent(project, Line::new);
      line.parked = parked.keys(line.prefix).size();
      startMore(project, line);
    }
    task.reportBacklog(() -> lines.values().stream().mapToLong(line -> line.parked).sum());
  }

  /** A parked record's key, by which a project's records sort in the order of their arrival. */
  public static String key(String project, long offset, String recordKey) {
    return Catalogue.project(project) + "/" + sortable(offset) + "/" + recordKey;
  }

  public void accept(Input<V> input) {
    V value = input.value();
    String project = Catalogue.project(application.project(value));
    Line line = requireNonNullElseGet(lines.get(project), () -> new Line(project));
    String key = key(project, input.offset(), input.key());
    // A record is read again when its group's offsets were lost.
    if (line.parked > 0 && parked.encoded(key).isPresent()) {
      return;
    }
    Optional<Output<?>> refusal = application.refusal(value, line.parked);
    if (refusal.isPresent()) {
      task.emit(refusal.get());
      return;
    }
    Future<List<Runnable>> work =
        line.started == line.parked && line.started < inMemory
            ? submit(project, () -> value)
            : null;
    if (work != null && line.parked < application.pool.slots() && awaited(work)) {
      Failures.attempt(
          () -> requireNonNull(Futures.getUnchecked(work)).forEach(Runnable::run),
          cause -> fail(input, cause));
      return;
    }
    parked.put(key, input.encoded());
    lines.put(project, line);
    line.parked++;
    if (work != null) {
      follow(project, line, key, input, work);
    }
  }

  /** Whether the work is done, after a short wait. */
  private boolean awaited(Future<?> work) {
    if (!application.isQuick()) {
      return false;
    }
    try {
      Uninterruptibles.getUninterruptibly(work, PATIENCE);
      return true;
    } catch (TimeoutException | ExecutionException e) {
      return work.isDone();
    }
  }

  private Future<List<Runnable>> submit(String project, Supplier<V> record) {
    return application.pool.submit(
        project,
        () -> {
          V value = record.get();
          List<Output<?>> outputs = application.work(value);
          return List.of(() -> emit(value, outputs));
        });
  }

  private void follow(
      String project, Line line, String key, Input<V> input, Future<List<Runnable>> work) {
    line.started++;
    // One that is read again sorts before the rest.
    line.lastStarted = Comparators.max(line.lastStarted, key);
    task.jobs().start(key, work, cause -> fail(input, cause), () -> unpark(project, line, key));
  }

  private void unpark(String project, Line line, String key) {
    parked.delete(key);
    line.parked--;
    line.started--;
    startMore(project, line);
  }

  private void startMore(String project, Line line) {
    if (line.started < line.parked) {
      if (line.started == 0) {
        line.lastStarted = line.prefix;
      }
      for (String key : parked.keysAfter(line.lastStarted, line.prefix, inMemory - line.started)) {
        String recordKey = key.substring(key.indexOf('/', line.prefix.length()) + 1);
        var input = new Input<>(application.topic, 0, recordKey, parked.encoded(key).orElseThrow());
        follow(project, line, key, input, submit(project, input::value));
      }
    }
    if (line.started == 0) {
      lines.remove(project);
    }
  }

  private void emit(V value, List<Output<?>> outputs) {
    outputs.forEach(task::emit);
    if (application.isUrgent(value)) {
      task.hurry();
    }
  }

  private void fail(Input<V> input, Throwable cause) {
    task.deadLetter(input, cause);
    Failures.attempt(
        () -> emit(input.value(), application.failed(input.value(), Failures.describe(cause))),
        again -> task.deadLetter(input.topic(), input.key(), again));
  }
}
