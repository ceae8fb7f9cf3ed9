package io.ontostream.topology.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.events.Position;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import java.time.Duration;
import java.util.Map;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** The processor node of a topology: it hands each record to the method for its source. */
final class TaskProcessor<P> extends ContextualProcessor<String, Encoded<?>, String, Output<?>> {
  private final Wiring<P> wiring;
  private final Catalogue catalogue;
  private final MeterRegistry meters;
  private final Map<Topic<?>, String> topicIds;
  private final Map<String, Wiring.Source<P, ?>> sources;
  private final Counter records;
  private @Nullable Task task;
  private @Nullable P processor;

  TaskProcessor(
      Wiring<P> wiring, Catalogue catalogue, MeterRegistry meters, Map<Topic<?>, String> topicIds) {
    this.wiring = wiring;
    this.catalogue = catalogue;
    this.meters = meters;
    this.topicIds = topicIds;
    this.sources = Maps.uniqueIndex(wiring.sources, source -> catalogue.name(source.topic()));
    this.records = meters.counter("ontostream.records", "processor", wiring.name);
  }

  /** Kafka Streams starts the same object again when it revives a task. */
  @Override
  public void init(ProcessorContext<String, Output<?>> context) {
    super.init(context);
    task = new Task(wiring.name, wiring.stores, context, catalogue, meters);
    processor = null;
    // Resuming writes and emits, which Streams allows only once the task runs.
    task.once(Duration.ofMillis(1), this::processor);
  }

  private P processor() {
    if (processor == null) {
      processor = wiring.open.apply(requireNonNull(task));
    }
    return processor;
  }

  @Override
  public void process(Record<String, Encoded<?>> record) {
    RecordMetadata origin = context().recordMetadata().orElseThrow();
    deliver(requireNonNull(sources.get(origin.topic())), origin.offset(), record);
  }

  private <V extends SpecificRecord> void deliver(
      Wiring.Source<P, V> source, long offset, Record<String, Encoded<?>> record) {
    Task running = requireNonNull(task);
    P handler = processor();
    Topic<V> topic = source.topic();
    if (wiring.stores.contains(Wiring.POSITIONS) && !advance(running, topic, offset)) {
      return;
    }
    byte[] value = record.value() == null ? new byte[0] : record.value().bytes();
    var input =
        new Input<>(
            topic,
            offset,
            requireNonNullElse(record.key(), ""),
            new Encoded<>(catalogue.serde(topic), value));
    records.increment();
    Failures.attempt(
        () -> source.handler().accept(handler, input), cause -> running.deadLetter(input, cause));
    running.noteProgress();
  }

  /** False for a record that the task has had before. */
  private boolean advance(Task running, Topic<?> topic, long offset) {
    Table<Position> positions = running.table(Wiring.POSITIONS);
    String id = requireNonNull(topicIds.get(topic));
    if (positions.get(id).filter(last -> offset <= last.getOffset()).isPresent()) {
      return false;
    }
    positions.put(id, new Position(offset));
    return true;
  }

  @Override
  public void close() {
    if (task != null) {
      task.close();
    }
  }
}
