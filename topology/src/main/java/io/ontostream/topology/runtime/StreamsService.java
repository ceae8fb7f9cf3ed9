package io.ontostream.topology.runtime;

import static org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse.REPLACE_THREAD;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.WallclockTimestampExtractor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs an application on Kafka Streams, exactly once and tuned for short hops. */
public final class StreamsService implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(StreamsService.class);

  /**
   * The process that an application runs in.
   *
   * @param id unique among the application's processes, and the same after a restart, which then
   *     takes its partitions back without waiting for its old session to expire
   */
  public record Instance(String id, Path stateFolder, MeterRegistry meters) {}

  private final Application application;
  private final KafkaStreams streams;

  public StreamsService(Application application, Cluster cluster, Instance instance) {
    this.application = application;
    Wiring<?> wiring = application.wiring();
    Topology topology;
    try (var admin = new ClusterAdmin(cluster)) {
      // Streams would create them too, but not where the cluster refuses some of our settings.
      admin.create(wiring.changelogs());
      topology = wiring.build(cluster.catalogue(), instance.meters(), admin::topicId);
    }
    this.streams =
        new KafkaStreams(
            topology,
            new StreamsConfig(cluster.config(settings(wiring.name(), cluster, instance))));
    streams.setUncaughtExceptionHandler(
        failure -> {
          LOG.warn(
              "The {} starts again after: {}",
              wiring.name(),
              Failures.describe(Throwables.getRootCause(failure)));
          LOG.debug("The cause of the restart", failure);
          // The cause, such as a registry that is away, may last.
          Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
          return REPLACE_THREAD;
        });
    streams.start();
  }

  private static Map<String, Object> settings(String name, Cluster cluster, Instance instance) {
    Map<String, Object> settings = new HashMap<>();
    settings.put(StreamsConfig.APPLICATION_ID_CONFIG, cluster.catalogue().layout().group(name));
    settings.put(StreamsConfig.STATE_DIR_CONFIG, instance.stateFolder().toString());
    settings.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
    settings.put(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG, instance.id());
    settings.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 10_000);
    settings.put(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, 1_000);
    // The heartbeat thread wakes this often, even when there is nothing to do.
    settings.put(StreamsConfig.consumerPrefix(ConsumerConfig.RETRY_BACKOFF_MS_CONFIG), 50);
    // What is urgent does not wait for the interval. The end of a job is noticed when a poll
    // returns.
    settings.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 200);
    settings.put(StreamsConfig.POLL_MS_CONFIG, 10);
    // No one reads a record before its commit, which flushes, so batching delays nothing.
    settings.put(ProducerConfig.LINGER_MS_CONFIG, 100);
    settings.put(ProducerConfig.BATCH_SIZE_CONFIG, 256 << 10);
    // No application joins by time, so none waits for a quiet input or trusts a writer's clock.
    settings.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
    settings.put(
        StreamsConfig.DEFAULT_TIMESTAMP_EXTRACTOR_CLASS_CONFIG, WallclockTimestampExtractor.class);
    settings.put(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, StoreMemory.class);
    return settings;
  }

  @Override
  public boolean isReady() {
    return streams.state() == KafkaStreams.State.RUNNING;
  }

  @Override
  public boolean isAlive() {
    return !streams.state().hasStartedOrFinishedShuttingDown();
  }

  @Override
  public void close() {
    streams.close(
        CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP)
            .withTimeout(Duration.ofSeconds(10)));
    application.close();
  }
}
