package io.ontostream.schemas;

import static java.util.Objects.requireNonNull;
import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_COMPACT;
import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.DELETE_RETENTION_MS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.FLUSH_MESSAGES_INTERVAL_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.MAX_MESSAGE_BYTES_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_MS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.SEGMENT_BYTES_CONFIG;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/**
 * How the topics are laid out on one cluster.
 *
 * @param partitions the same for every topic but the queues, so that a project has one partition
 *     number
 * @param replication 0 for the cluster's default
 */
public record TopicLayout(String prefix, int partitions, int replication, Duration retention) {
  /** The largest record batch that our topics take. */
  public static final int MAX_MESSAGE_BYTES = 4 << 20;

  /** Only closed segments are compacted or deleted, and Kafka closes them at 1 GB by default. */
  private static final int SEGMENT_BYTES = 64 << 20;

  private static final int WAIT_MILLIS = 20;
  private static final int MAX_WAITS = 1500;

  /** How long a compacted topic remembers that a key was deleted. */
  public static final Duration DELETIONS_KEPT = Duration.ofDays(1);

  /**
   * Holds the retention time of a topic of work, whose own retention is off. Kafka reads this
   * setting only on compacted topics.
   */
  public static final String WORK_RETENTION = DELETE_RETENTION_MS_CONFIG;

  public TopicLayout {
    if (!prefix.matches("[A-Za-z0-9._-]{0,100}")) {
      throw new IllegalArgumentException(
          "A topic prefix takes at most 100 letters, digits, dots, dashes and underscores.");
    }
    if (partitions < 1 || replication < 0 || retention.isNegative() || retention.isZero()) {
      throw new IllegalArgumentException("Partitions, replication and retention must be positive.");
    }
  }

  public String name(Topic<?> topic) {
    return prefix + topic.name();
  }

  /** The id of an application before any prefix. */
  public static String application(String name) {
    return "ontostream-" + name;
  }

  /** The id of an application, which is also its consumer group. */
  public String group(String application) {
    return prefix + application(application);
  }

  /**
   * Creates the missing topics.
   *
   * @return the layout in force: topics that exist already keep their number of partitions
   */
  public TopicLayout create(Admin admin) throws ExecutionException, InterruptedException {
    String first = name(Topics.ONTOLOGY_CHANGES);
    int count =
        admin.listTopics().names().get().contains(first)
            ? describe(admin, first).partitions().size()
            : partitions;
    return new TopicLayout(prefix, count, replication, retention).create(admin, Topics.all());
  }

  /** Creates those of the topics that are missing, in this layout. */
  public TopicLayout create(Admin admin, List<Topic<?>> topics)
      throws ExecutionException, InterruptedException {
    try {
      createMissing(admin, topics, true);
    } catch (ExecutionException e) {
      if (!(e.getCause() instanceof PolicyViolationException
          || e.getCause() instanceof InvalidConfigurationException)) {
        throw e;
      }
      // Managed clusters keep segments and flushing to themselves.
      createMissing(admin, topics, false);
    }
    return this;
  }

  private void createMissing(Admin admin, List<Topic<?>> topics, boolean tuned)
      throws ExecutionException, InterruptedException {
    Set<String> existing = admin.listTopics().names().get();
    List<NewTopic> missing =
        topics.stream()
            .filter(topic -> !existing.contains(name(topic)))
            .map(topic -> newTopic(topic, tuned))
            .toList();
    for (KafkaFuture<Void> creation : admin.createTopics(missing).values().values()) {
      try {
        creation.get();
      } catch (ExecutionException e) {
        // Processors that start together race to create the same topics.
        if (!(e.getCause() instanceof TopicExistsException)) {
          throw e;
        }
      }
    }
    // Brokers learn of a new topic a moment after the controller has made it.
    for (NewTopic topic : missing) {
      describe(admin, topic.name());
    }
  }

  /** Waits for a topic that was only just created. */
  public static TopicDescription describe(Admin admin, String name)
      throws ExecutionException, InterruptedException {
    for (int waits = 0; ; waits++) {
      try {
        return requireNonNull(admin.describeTopics(List.of(name)).allTopicNames().get().get(name));
      } catch (ExecutionException e) {
        if (!(e.getCause() instanceof UnknownTopicOrPartitionException) || waits == MAX_WAITS) {
          throw e;
        }
        Thread.sleep(WAIT_MILLIS);
      }
    }
  }

  /** The settings that keep a topic of work from expiring, and note its retention time. */
  public static Map<String, String> keptUntilTaken(Duration retention) {
    return Map.of(RETENTION_MS_CONFIG, "-1", WORK_RETENTION, Long.toString(retention.toMillis()));
  }

  private NewTopic newTopic(Topic<?> topic, boolean tuned) {
    Map<String, String> config = new HashMap<>();
    config.put(MAX_MESSAGE_BYTES_CONFIG, Integer.toString(MAX_MESSAGE_BYTES));
    if (topic.keeping() == Topic.Keeping.STATE) {
      config.put(CLEANUP_POLICY_CONFIG, CLEANUP_POLICY_COMPACT);
      config.put(DELETE_RETENTION_MS_CONFIG, Long.toString(DELETIONS_KEPT.toMillis()));
    } else if (topic.keeping().awaitsItsReaders()) {
      config.putAll(keptUntilTaken(retention));
    } else {
      config.put(RETENTION_MS_CONFIG, Long.toString(retention.toMillis()));
    }
    if (tuned) {
      config.put(SEGMENT_BYTES_CONFIG, Integer.toString(SEGMENT_BYTES));
      if (topic.keeping() == Topic.Keeping.ACKNOWLEDGED) {
        config.put(FLUSH_MESSAGES_INTERVAL_CONFIG, "1");
      }
    }
    Optional<Short> copies = replication == 0 ? Optional.empty() : Optional.of((short) replication);
    return new NewTopic(
            name(topic),
            Optional.of(topic.keeping() == Topic.Keeping.QUEUE ? 1 : partitions),
            copies)
        .configs(config);
  }
}
