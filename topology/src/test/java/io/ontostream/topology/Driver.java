package io.ontostream.topology;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.SchemaRegistry;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Application;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Rows;
import io.ontostream.topology.runtime.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.test.TestRecord;

/** An application's topology on Kafka's test driver, with one partition. */
public final class Driver implements AutoCloseable {
  public static final Catalogue CATALOGUE =
      new Catalogue(new TopicLayout("", 1, 0, Duration.ofDays(1)), new Registry());

  /** More ticks than the steps of any test's job take, however slow the machine. */
  private static final int TICKS_TO_PLAY = 20;

  private final Function<HeldThreads, Application> application;
  private final Map<String, List<TestRecord<String, byte[]>>> emitted = new HashMap<>();
  private HeldThreads threads;
  private TopologyTestDriver driver;
  private int starts;

  public Driver(Function<HeldThreads, Application> application) {
    this.application = application;
    start();
  }

  /** The driver's offsets start again from 0, so as a rule its topics count as new ones. */
  private void start() {
    String generation = "-" + starts;
    threads = new HeldThreads();
    driver =
        of(
            application
                .apply(threads)
                .wiring()
                .build(CATALOGUE, new SimpleMeterRegistry(), topic -> topic.name() + generation));
  }

  public static TopologyTestDriver of(Topology topology) {
    return new TopologyTestDriver(topology);
  }

  public static <V extends SpecificRecord> void pipe(
      TopologyTestDriver driver, Topic<V> topic, String key, V value, Instant at) {
    driver
        .createInputTopic(topic.name(), new StringSerializer(), CATALOGUE.serde(topic).serializer())
        .pipeInput(key, value, at);
  }

  public HeldThreads threads() {
    return threads;
  }

  public <V extends SpecificRecord> void send(Topic<V> topic, String key, V value) {
    pipe(driver, topic, key, value, Instant.now());
  }

  public void sendBytes(Topic<?> topic, String key, byte[] value) {
    driver
        .createInputTopic(topic.name(), new StringSerializer(), new ByteArraySerializer())
        .pipeInput(key, value);
  }

  /** Lets the stream thread play the steps of the jobs that have run. */
  public void play() {
    for (int tick = 0; tick < TICKS_TO_PLAY; tick++) {
      driver.advanceWallClockTime(Duration.ofMillis(5));
    }
  }

  /** Runs and plays jobs until none is left. */
  public void settle() {
    play();
    while (threads.held() > 0) {
      while (threads.runNext()) {}
      play();
    }
  }

  /** The work that the task last reported as waiting. */
  public long backlog() {
    driver.advanceWallClockTime(Duration.ofSeconds(2));
    return Iterables.getLast(values(Topics.BACKLOG)).getWaiting();
  }

  /** All that the topic has had, over every restart. A deletion's value is null. */
  public <V extends SpecificRecord> List<KeyValue<String, V>> records(Topic<V> topic) {
    Deserializer<V> values = CATALOGUE.serde(topic).deserializer();
    return collect(topic.name()).stream()
        .map(record -> KeyValue.pair(record.key(), values.deserialize("", record.value())))
        .toList();
  }

  public <V extends SpecificRecord> List<V> values(Topic<V> topic) {
    return records(topic).stream().map(record -> record.value).toList();
  }

  private List<TestRecord<String, byte[]>> collect(String topic) {
    List<TestRecord<String, byte[]>> all =
        emitted.computeIfAbsent(topic, absent -> new ArrayList<>());
    all.addAll(
        driver
            .createOutputTopic(topic, new StringDeserializer(), new ByteArrayDeserializer())
            .readRecordsToList());
    return all;
  }

  public <V extends SpecificRecord> Rows<V> rows(Store<V> store) {
    return new Rows<>(driver.<String, Encoded<V>>getKeyValueStore(store.name()));
  }

  /** Puts a record of a store's topic in the store, as restoring does. */
  public void restore(String store, String key, Encoded<?> value) {
    driver.<String, Encoded<?>>getKeyValueStore(store).put(key, value);
  }

  /** Starts again with the stores and nothing else: what was in memory or on a thread is lost. */
  public void restart() {
    starts++;
    restartAtTheFirstOffset();
  }

  /** The same after the group's offsets were lost, so the next records sent are the old ones. */
  public void restartAtTheFirstOffset() {
    driver.producedTopicNames().forEach(this::collect);
    Map<String, List<KeyValue<String, Encoded<?>>>> stores = new HashMap<>();
    for (String name : driver.getAllStateStores().keySet()) {
      try (var rows = driver.<String, Encoded<?>>getKeyValueStore(name).all()) {
        stores.put(name, ImmutableList.copyOf(rows));
      }
    }
    driver.close();
    start();
    stores.forEach((name, rows) -> rows.forEach(row -> restore(name, row.key, row.value)));
  }

  @Override
  public void close() {
    driver.close();
  }

  private static final class Registry implements SchemaRegistry {
    private final List<Schema> schemas = new ArrayList<>();

    @Override
    public synchronized int register(String subject, Schema schema) {
      if (!schemas.contains(schema)) {
        schemas.add(schema);
      }
      return schemas.indexOf(schema);
    }

    @Override
    public synchronized Optional<Schema> schema(int id) {
      return schemas.stream().skip(id).findFirst();
    }
  }
}
