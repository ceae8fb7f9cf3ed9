package io.ontostream.topology.runtime;

import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What an application may do for one partition. Emitting belongs to the stream thread. */
public final class Task {
  private static final Logger LOG = LoggerFactory.getLogger(Task.class);

  private final String application;
  private final ProcessorContext<String, ProducerRecord<String, byte[]>> context;
  private final Catalogue catalogue;
  private final MeterRegistry meters;
  private final State state;
  private final Commits commits;
  private final Jobs jobs;

  Task(
      String application,
      ProcessorContext<String, ProducerRecord<String, byte[]>> context,
      Catalogue catalogue,
      MeterRegistry meters) {
    this.application = application;
    this.context = context;
    this.catalogue = catalogue;
    this.meters = meters;
    this.state = new State(context.getStateStore(Topologies.STORE), catalogue);
    this.commits = new Commits(context);
    this.jobs = new Jobs(context);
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

  public State state() {
    return state;
  }

  public Jobs jobs() {
    return jobs;
  }

  public boolean isFrom(Topic<?> topic, Input input) {
    return input.topic().equals(catalogue.name(topic));
  }

  public <V extends SpecificRecord> V decode(Topic<V> topic, Input input) {
    return catalogue.serde(topic).decode(input.value());
  }

  public void emit(ProducerRecord<String, byte[]> record) {
    context.forward(new Record<>(record.key(), record, System.currentTimeMillis()));
  }

  /** Emits to the partition of the key's project. */
  public <V extends SpecificRecord> void emit(Topic<V> topic, String key, @Nullable V value) {
    emit(catalogue.record(topic, key, value));
  }

  /** Commits soon, because someone waits for what was emitted. The rest waits for the interval. */
  public void hurry() {
    commits.hurry();
  }

  public void deadLetter(Input input, Throwable cause) {
    LOG.debug("The cause of the dead letter", cause);
    emit(
        new DeadLetters(application, catalogue, meters)
            .report(input, partition(), Failures.describe(cause)));
  }
}
