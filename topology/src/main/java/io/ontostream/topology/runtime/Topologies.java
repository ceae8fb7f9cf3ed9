package io.ontostream.topology.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.schemas.Catalogue;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.TopicNameExtractor;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;

/** The one shape that every application has: its inputs, a processor with a store, and a sink. */
final class Topologies {
  static final String STORE = "state";

  private Topologies() {}

  @SuppressWarnings("removal") // Kafka deprecated the one method that a partitioner must have.
  static Topology of(Application application, Catalogue catalogue, MeterRegistry meters) {
    TopicNameExtractor<String, ProducerRecord<String, byte[]>> topicOfRecord =
        (key, record, context) -> record.topic();
    return new Topology()
        .addSource(
            "inputs",
            new StringDeserializer(),
            new ByteArrayDeserializer(),
            application.inputs().stream().map(catalogue::name).toArray(String[]::new))
        .addProcessor("handler", () -> new Dispatcher(application, catalogue, meters), "inputs")
        .addStateStore(
            Stores.keyValueStoreBuilder(
                Stores.persistentKeyValueStore(STORE), Serdes.String(), Serdes.ByteArray()),
            "handler")
        .addSink(
            "outputs",
            topicOfRecord,
            new StringSerializer(),
            (topic, record) -> record.value(),
            Topologies::partitionOfRecord,
            "handler");
  }

  private static Optional<Set<Integer>> partitionOfRecord(
      String topic, String key, ProducerRecord<String, byte[]> record, int partitions) {
    return Optional.of(Set.of(record.partition()));
  }

  private static final class Dispatcher
      implements Processor<String, byte[], String, ProducerRecord<String, byte[]>> {
    private final Application application;
    private final Catalogue catalogue;
    private final MeterRegistry meters;
    private @Nullable Consumer<Record<String, byte[]>> dispatch;

    Dispatcher(Application application, Catalogue catalogue, MeterRegistry meters) {
      this.application = application;
      this.catalogue = catalogue;
      this.meters = meters;
    }

    @Override
    public void init(ProcessorContext<String, ProducerRecord<String, byte[]>> context) {
      var task = new Task(application.name(), context, catalogue, meters);
      Consumer<Input> handler = application.open(task);
      Counter records = meters.counter("ontostream.records", "processor", application.name());
      dispatch =
          record -> {
            RecordMetadata origin = context.recordMetadata().orElseThrow();
            var input =
                new Input(
                    origin.topic(),
                    origin.offset(),
                    requireNonNullElse(record.key(), ""),
                    requireNonNullElse(record.value(), new byte[0]));
            records.increment();

            try {
              handler.accept(input);
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
              Failures.rethrowIfTransient(e);
              task.deadLetter(input, e);
            }
          };
    }

    @Override
    public void process(Record<String, byte[]> record) {
      requireNonNull(dispatch).accept(record);
    }
  }
}
