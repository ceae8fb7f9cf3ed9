package io.ontostream.schemas;

import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_COMPACT;
import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_CONFIG;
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
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TopicExistsException;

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
  public static final int SEGMENT_BYTES = 64 << 20;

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

  /**
   * Creates the missing topics.
   *
   * @return the layout in force: topics that exist already keep their number of partitions
   */
  public TopicLayout create(Admin admin) throws ExecutionException, InterruptedException {
    Set<String> existing = admin.listTopics().names().get();
    String first = name(Topics.ONTOLOGY_CHANGES);
    int count =
        existing.contains(first)
            ? admin.describeTopics(List.of(first)).allTopicNames().get().values().stream()
                .mapToInt(topic -> topic.partitions().size())
                .sum()
            : partitions;
    var inForce = new TopicLayout(prefix, count, replication, retention);
    List<NewTopic> missing =
        Topics.all().stream()
            .filter(topic -> !existing.contains(name(topic)))
            .map(inForce::describe)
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
    return inForce;
  }

  private NewTopic describe(Topic<?> topic) {
    Map<String, String> config = new HashMap<>();
    config.put(MAX_MESSAGE_BYTES_CONFIG, Integer.toString(MAX_MESSAGE_BYTES));
    config.put(SEGMENT_BYTES_CONFIG, Integer.toString(SEGMENT_BYTES));
    if (topic.keeping() == Topic.Keeping.STATE) {
      config.put(CLEANUP_POLICY_CONFIG, CLEANUP_POLICY_COMPACT);
    } else {
      config.put(RETENTION_MS_CONFIG, Long.toString(retention.toMillis()));
    }
    if (topic.keeping() == Topic.Keeping.ACKNOWLEDGED) {
      config.put(FLUSH_MESSAGES_INTERVAL_CONFIG, "1");
    }
    Optional<Short> copies = replication == 0 ? Optional.empty() : Optional.of((short) replication);
    return new NewTopic(
            name(topic),
            Optional.of(topic.keeping() == Topic.Keeping.QUEUE ? 1 : partitions),
            copies)
        .configs(config);
  }
}
