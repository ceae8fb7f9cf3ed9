package io.ontostream.topology.runtime;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.schemas.Topics;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Retention for the topics that hold work. A record goes when it is older than its topic's
 * retention time and every processor that needs it has taken it, however long that one was down.
 */
public final class Expiry implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(Expiry.class);
  private static final Duration INTERVAL = Duration.ofMinutes(5);

  /** Who needs each topic. The assistant only amends reviews, and may be turned off for good. */
  private static final ImmutableMap<Topic<?>, String> READERS =
      ImmutableMap.of(
          Topics.ONTOLOGY_CHANGES, "extractor",
          Topics.DOCUMENT_CHANGES, "extractor",
          Topics.TERMS, "reviewer",
          Topics.FINDINGS, "questioner",
          Topics.COMPETENCY_QUESTIONS, "tally",
          Topics.MANIFESTS, "tally",
          Topics.QUERIES, "answerer");

  /** It is optional, so it holds terms back only on an installation where it has run. */
  private static final String INJECTOR = "injector";

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(Threads.named("expiry"));

  public Expiry(Cluster cluster) {
    Runnable round =
        () -> {
          try {
            purge(cluster, Instant.now());
          } catch (RuntimeException e) {
            LOG.warn("Old records stay for now. {}", Failures.describe(e));
          }
        };
    var unused = timer.scheduleWithFixedDelay(round, 1, INTERVAL.toMinutes(), TimeUnit.MINUTES);
  }

  public static void purge(Cluster cluster, Instant now) {
    try (var admin = new ClusterAdmin(cluster)) {
      purge(cluster, admin, now);
    }
  }

  private static void purge(Cluster cluster, ClusterAdmin admin, Instant now) {
    Map<TopicPartition, RecordsToDelete> expired = new HashMap<>();
    Map<TopicPartition, Long> injected = admin.committed(INJECTOR);
    READERS.forEach(
        (topic, reader) -> {
          // Whoever gave the topic a retention of its own has left the deleting to Kafka.
          if (!admin.isSet(topic, TopicLayout.WORK_RETENTION)) {
            return;
          }
          Instant oldest = now.minus(admin.duration(topic, TopicLayout.WORK_RETENTION));
          Map<TopicPartition, Long> taken = admin.committed(reader);
          admin
              .offsets(
                  cluster.partitions(topic),
                  OffsetSpec.forTimestamp(Math.max(0, oldest.toEpochMilli())))
              .forEach(
                  (partition, firstYoung) -> {
                    long end =
                        Longs.min(
                            firstYoung < 0 ? Long.MAX_VALUE : firstYoung,
                            taken.getOrDefault(partition, 0L),
                            injected.getOrDefault(partition, Long.MAX_VALUE));
                    expired.put(partition, RecordsToDelete.beforeOffset(end));
                  });
        });
    admin.administer("delete old records", client -> client.deleteRecords(expired).all().get());
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
