package io.ontostream.topology.runtime;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.events.Backlog;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a processor may do for one partition. Emitting belongs to the stream thread. */
public final class Task {
  private static final Logger LOG = LoggerFactory.getLogger(Task.class);
  private static final Duration BACKLOG_INTERVAL = Duration.ofSeconds(1);

  private final String application;
  private final ProcessorContext<String, Output<?>> context;
  private final Catalogue catalogue;
  private final MeterRegistry meters;
  private final Lease lease = new Lease();
  private final Map<Store<?>, Table<?>> tables;
  private final Commits commits;
  private final Jobs jobs;
  private LongSupplier backlog = () -> 0;
  private long reported = -1;
  private boolean reportIsDue;

  Task(
      String application,
      List<Store<?>> stores,
      ProcessorContext<String, Output<?>> context,
      Catalogue catalogue,
      MeterRegistry meters) {
    this.application = application;
    this.context = context;
    this.catalogue = catalogue;
    this.meters = meters;
    this.tables = Maps.toMap(stores, this::open);
    this.commits = new Commits(context);
    this.jobs = new Jobs(context, lease, this::noteProgress);
  }

  private <V extends SpecificRecord> Table<V> open(Store<V> store) {
    return new Table<>(context.getStateStore(store.name()), catalogue.serde(store.type()), lease);
  }

  public int partition() {
    return context.taskId().partition();
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  public MeterRegistry meters() {
    return meters;
  }

  @SuppressWarnings("unchecked") // A store's table has its type.
  public <V extends SpecificRecord> Table<V> table(Store<V> store) {
    return (Table<V>) requireNonNull(tables.get(store), store.name());
  }

  public Jobs jobs() {
    return jobs;
  }

  public void emit(Output<?> output) {
    context.forward(
        new Record<>(output.key(), output, System.currentTimeMillis()),
        Wiring.sinkOf(output.topic()));
  }

  /** Emits to the partition of the key's project. */
  public <V extends SpecificRecord> void emit(Topic<V> topic, String key, @Nullable V value) {
    emit(Output.of(catalogue, topic, key, value));
  }

  /** Commits soon, because someone waits for what was emitted. The rest waits for the interval. */
  public void hurry() {
    commits.hurry();
  }

  public void deadLetter(Input<?> input, Throwable cause) {
    deadLetter(input.topic(), input.key(), input.encoded().bytes(), cause);
  }

  /** For work on what the topic brought, where no one record is left to replay. */
  public void deadLetter(Topic<?> topic, String key, Throwable cause) {
    deadLetter(topic, key, null, cause);
  }

  private void deadLetter(Topic<?> topic, String key, byte @Nullable [] value, Throwable cause) {
    LOG.debug("The cause of the dead letter", cause);
    emit(
        new DeadLetters(application, catalogue, meters)
            .report(catalogue.name(topic), partition(), key, value, Failures.describe(cause)));
  }

  /** Counts the work that waits in the stores, which the consumer group's lag does not show. */
  public void reportBacklog(LongSupplier waiting) {
    backlog = waiting;
    noteProgress();
  }

  /** A timer that always ran would cost an idle task a transaction at each beat. */
  void noteProgress() {
    if (!reportIsDue) {
      reportIsDue = true;
      once(BACKLOG_INTERVAL, this::report);
    }
  }

  private void report() {
    reportIsDue = false;
    long waiting = backlog.getAsLong();
    if (waiting != reported) {
      reported = waiting;
      emit(Topics.BACKLOG, application + "/" + partition(), new Backlog(application, waiting));
    }
  }

  void once(Duration delay, Runnable action) {
    var timer = new AtomicReference<Cancellable>();
    timer.set(
        context.schedule(
            delay,
            PunctuationType.WALL_CLOCK_TIME,
            now -> {
              requireNonNull(timer.get()).cancel();
              action.run();
            }));
  }

  void close() {
    lease.end();
    jobs.cancel();
  }
}
