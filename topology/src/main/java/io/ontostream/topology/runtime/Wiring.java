package io.ontostream.topology.runtime;

import com.google.common.collect.Lists;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.events.Position;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.Serializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.StreamPartitioner;
import org.apache.kafka.streams.state.StoreBuilder;

/**
 * Declares an application's topology: a source for each topic that it reads, one processor of type
 * P for each task, named stores, and a sink for each topic that it writes.
 */
public final class Wiring<P> {
  static final Store<Position> POSITIONS = new Store<>("positions", Position.class);

  /** A topic, and the method of the processor that takes its records. */
  record Source<P, V extends SpecificRecord>(Topic<V> topic, BiConsumer<P, Input<V>> handler) {}

  final String name;
  final Function<Task, P> open;
  final List<Source<P, ?>> sources = new ArrayList<>();
  final List<Store<?>> stores = new ArrayList<>();
  private final List<Topic<?>> sinks =
      new ArrayList<>(List.of(Topics.DEAD_LETTERS, Topics.BACKLOG));

  /** {@code open} makes a task's processor, which resumes what the stores show as unfinished. */
  public Wiring(String name, Function<Task, P> open) {
    this.name = name;
    this.open = open;
  }

  /** A record whose handler throws becomes a dead letter, so a handler decodes before it writes. */
  public <V extends SpecificRecord> Wiring<P> source(
      Topic<V> topic, BiConsumer<P, Input<V>> handler) {
    sources.add(new Source<>(topic, handler));
    return this;
  }

  public Wiring<P> stores(List<? extends Store<?>> more) {
    stores.addAll(more);
    return this;
  }

  public Wiring<P> sinks(Topic<?>... more) {
    sinks.addAll(List.of(more));
    return this;
  }

  /**
   * Takes no record twice, even after an outage so long that the brokers forgot the consumer
   * group's offsets.
   */
  public Wiring<P> rememberingPositions() {
    return stores(List.of(POSITIONS));
  }

  public String name() {
    return name;
  }

  public List<Topic<?>> changelogs() {
    return Lists.transform(stores, store -> store.changelog(name));
  }

  /** {@code topicIds} tells a topic from an earlier one of its name. */
  public Topology build(
      Catalogue catalogue, MeterRegistry meters, Function<Topic<?>, String> topicIds) {
    var topology = new Topology();
    Map<Topic<?>, String> ids = new HashMap<>();
    for (Source<P, ?> source : sources) {
      Topic<?> topic = source.topic();
      ids.put(topic, topicIds.apply(topic));
      topology.addSource(
          sourceOf(topic),
          new StringDeserializer(),
          Encoded.serde(catalogue.serde(topic)).deserializer(),
          catalogue.name(topic));
    }
    topology.addProcessor(
        name,
        () -> new TaskProcessor<>(this, catalogue, meters, ids),
        sources.stream().map(source -> sourceOf(source.topic())).toArray(String[]::new));
    stores.forEach(store -> topology.addStateStore(builder(store, catalogue), name));
    sinks.forEach(topic -> addSink(topology, topic, catalogue));
    return topology;
  }

  private static <V extends SpecificRecord> StoreBuilder<?> builder(
      Store<V> store, Catalogue catalogue) {
    StoreBuilder<?> builder = store.builder(catalogue.serde(store.type()));
    // Every record moves a position, and only the last of a transaction needs writing.
    return store.equals(POSITIONS) ? builder.withCachingEnabled() : builder;
  }

  @SuppressWarnings("removal") // Kafka deprecated the one method that a partitioner must have.
  private <V extends SpecificRecord> void addSink(
      Topology topology, Topic<V> topic, Catalogue catalogue) {
    Serializer<Output<V>> value = (to, output) -> output.bytes();
    StreamPartitioner<String, Output<V>> partition =
        (to, key, output, partitions) -> Optional.of(Set.of(output.partition()));
    topology.addSink(
        sinkOf(topic), catalogue.name(topic), new StringSerializer(), value, partition, name);
  }

  private static String sourceOf(Topic<?> topic) {
    return "from-" + topic.name();
  }

  static String sinkOf(Topic<?> topic) {
    return "to-" + topic.name();
  }
}
