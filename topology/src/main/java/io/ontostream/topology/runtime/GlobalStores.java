package io.ontostream.topology.runtime;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.primitives.Longs;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.TopicLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StoreQueryParameters;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsException;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.internals.DefaultKafkaClientSupplier;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.QueryableStoreType;
import org.apache.kafka.streams.state.Stores;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs a topology of global stores: this process's own copy, on disk, of whole topics. A restart
 * reads only what came since, and the heap holds none of it.
 */
public final class GlobalStores implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(GlobalStores.class);

  /** A copy that is older may have missed deletions, which compaction forgets. */
  private static final Duration MAX_AGE = TopicLayout.DELETIONS_KEPT.dividedBy(2);

  private static final Duration STAMP_INTERVAL = Duration.ofMinutes(1);

  private final KafkaStreams streams;
  private final Path stamp;
  private final CountDownLatch started = new CountDownLatch(1);
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread thread;

  /** The copy is kept under {@code stateFolder}, by the name and id of its first topic. */
  public GlobalStores(Topology topology, Topic<?> first, Cluster cluster, Path stateFolder)
      throws IOException {
    Path folder = stateFolder.resolve("copy-of-" + first.name());
    try (var admin = new ClusterAdmin(cluster)) {
      this.stamp = folder.resolve("followed-" + admin.topicId(first));
    }
    if (Files.exists(folder) && !isCurrent()) {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    Files.createDirectories(folder);
    Files.writeString(stamp, "");
    String id = cluster.catalogue().layout().group("copy-of-" + first.name());
    Map<String, Object> config =
        cluster.config(
            Map.of(
                StreamsConfig.STATE_DIR_CONFIG,
                folder.toString(),
                StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG,
                StoreMemory.class));
    config.put(StreamsConfig.APPLICATION_ID_CONFIG, id);
    // A copy may apply a record twice, and exactly-once would wipe it after each crash.
    config.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.AT_LEAST_ONCE);
    this.streams = new KafkaStreams(topology, new StreamsConfig(config), new Clients());
    this.thread = new Thread(this::run, id);
    thread.setDaemon(true);
    thread.start();
  }

  /** Adds a store, of the topic's name, that {@code update} keeps from all its partitions. */
  public static <V extends SpecificRecord, R> void add(
      Topology topology,
      Catalogue catalogue,
      Topic<V> topic,
      Serde<R> rows,
      BiConsumer<KeyValueStore<String, R>, Record<String, Encoded<V>>> update) {
    var store = new Checkpointed(topic.name());
    topology.addGlobalStore(
        Stores.keyValueStoreBuilder(store, Serdes.String(), rows).withLoggingDisabled(),
        "from-" + topic.name(),
        // A writer's clock may be anywhere.
        (record, latest) ->
            Longs.constrainToRange(record.timestamp(), 0, System.currentTimeMillis()),
        new StringDeserializer(),
        Encoded.serde(catalogue.serde(topic)).deserializer(),
        catalogue.name(topic),
        "into-" + store.name(),
        () ->
            new ContextualProcessor<String, Encoded<V>, Void, Void>() {
              @Override
              public void process(Record<String, Encoded<V>> record) {
                KeyValueStore<String, R> kept = context().getStateStore(store.name());
                Failures.retryOrSkip(topic.name(), () -> update.accept(kept, record));
                context().recordMetadata().ifPresent(store::applied);
              }
            });
  }

  /** Streams would read aborted records, and stop where retention has passed its checkpoint. */
  private static final class Clients extends DefaultKafkaClientSupplier {
    @Override
    public org.apache.kafka.clients.consumer.Consumer<byte[], byte[]> getGlobalConsumer(
        Map<String, Object> config) {
      Map<String, Object> ours = new HashMap<>(config);
      ours.putAll(Cluster.COMMITTED_FROM_THE_START);
      return super.getGlobalConsumer(ours);
    }
  }

  private boolean isCurrent() throws IOException {
    return Files.exists(stamp)
        && Files.getLastModifiedTime(stamp).toInstant().isAfter(Instant.now().minus(MAX_AGE));
  }

  private void run() {
    try {
      // It returns when the stores have caught up.
      streams.start();
      started.countDown();
      while (!closed.await(STAMP_INTERVAL.toMillis(), TimeUnit.MILLISECONDS)) {
        Files.setLastModifiedTime(stamp, FileTime.from(Instant.now()));
      }
    } catch (IOException | InterruptedException | RuntimeException e) {
      if (closed.getCount() > 0) {
        LOG.error("{} has stopped: {}", thread.getName(), Failures.describe(e));
      }
    } finally {
      started.countDown();
    }
  }

  /** Whether a record that an update has now is news, and not part of catching up. */
  public boolean hasCaughtUp() {
    return streams.state() == KafkaStreams.State.RUNNING;
  }

  public void awaitStart() throws InterruptedException {
    started.await();
  }

  /** Throws while it is catching up, since it would show an old state as the latest. */
  public <T> T store(String name, QueryableStoreType<T> type) {
    if (!isReady()) {
      throw new StreamsException("This process is still reading the projects' state. Try again.");
    }
    return streams.store(StoreQueryParameters.fromNameAndType(name, type));
  }

  @Override
  public boolean isReady() {
    return started.getCount() == 0 && hasCaughtUp();
  }

  @Override
  public boolean isAlive() {
    return thread.isAlive() && !streams.state().hasStartedOrFinishedShuttingDown();
  }

  @Override
  public void close() {
    closed.countDown();
    // Streams holds its lock while it catches up, and can be stopped then only by an interrupt.
    if (started.getCount() > 0) {
      thread.interrupt();
    }
    streams.close(Duration.ofSeconds(10));
  }
}
