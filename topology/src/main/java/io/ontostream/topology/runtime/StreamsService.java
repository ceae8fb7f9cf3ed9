package io.ontostream.topology.runtime;

import static org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse.REPLACE_THREAD;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.schemas.TopicLayout;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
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
    this.streams =
        new KafkaStreams(
            Topologies.of(application, cluster.catalogue(), instance.meters()),
            new StreamsConfig(cluster.config(settings(application, cluster, instance))));
    streams.setUncaughtExceptionHandler(
        failure -> {
          LOG.warn(
              "The {} starts again after: {}",
              application.name(),
              Failures.describe(Throwables.getRootCause(failure)));
          LOG.debug("The cause of the restart", failure);
          // The cause, such as a registry that is away, may last.
          Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
          return REPLACE_THREAD;
        });
    streams.start();
  }

  /** The id of an application, which is also its consumer group. */
  public static String group(TopicLayout layout, String application) {
    return layout.prefix() + "ontostream-" + application;
  }

  private static Map<String, Object> settings(
      Application application, Cluster cluster, Instance instance) {
    TopicLayout layout = cluster.catalogue().layout();
    Map<String, Object> settings = new HashMap<>();
    settings.put(StreamsConfig.APPLICATION_ID_CONFIG, group(layout, application.name()));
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
    settings.put(
        StreamsConfig.REPLICATION_FACTOR_CONFIG,
        layout.replication() == 0 ? -1 : layout.replication());
    settings.put(
        StreamsConfig.topicPrefix(TopicConfig.MAX_MESSAGE_BYTES_CONFIG),
        TopicLayout.MAX_MESSAGE_BYTES);
    settings.put(
        StreamsConfig.topicPrefix(TopicConfig.SEGMENT_BYTES_CONFIG), TopicLayout.SEGMENT_BYTES);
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
