package io.ontostream.worker;

import io.ontostream.topology.generation.Lane;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.ClusterAdmin;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ListShareGroupOffsetsSpec;
import org.apache.kafka.clients.admin.SharePartitionOffsetInfo;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.clients.consumer.ShareConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The workers of one lane, as Kafka knows them. Its defaults would lose jobs, so each is set. */
final class ShareGroup {
  private static final Logger LOG = LoggerFactory.getLogger(ShareGroup.class);
  private static final long ADMIN_SECONDS = 3;

  private final Cluster cluster;
  private final Admin admin;
  private final String topic;
  private final String id;

  ShareGroup(Cluster cluster, Admin admin, Lane lane) throws InterruptedException {
    this.cluster = cluster;
    this.admin = admin;
    this.topic = cluster.catalogue().name(lane.topic());
    this.id = cluster.catalogue().layout().group("worker-" + ModelSettings.name(lane));
    try {
      // Otherwise jobs sent before the first worker joins are skipped, and aborted ones are run.
      configure(
          Map.of("share.auto.offset.reset", "earliest", "share.isolation.level", "read_committed"));
    } catch (ExecutionException e) {
      throw new KafkaException(
          "Could not configure the share group " + id + ": " + e.getCause(), e);
    }
    try {
      configure(Map.of("share.heartbeat.interval.ms", "500"));
    } catch (ExecutionException e) {
      LOG.debug("The broker allows no quick heartbeat, so a worker takes seconds to join", e);
    }
  }

  /** A member that holds at most so many jobs, each until it says what became of it. */
  ShareConsumer<String, byte[]> join(int jobs) {
    var consumer =
        new KafkaShareConsumer<>(
            cluster.config(
                Map.of(
                    ConsumerConfig.GROUP_ID_CONFIG,
                    id,
                    ConsumerConfig.SHARE_ACKNOWLEDGEMENT_MODE_CONFIG,
                    "explicit",
                    ConsumerConfig.SHARE_ACQUIRE_MODE_CONFIG,
                    "record_limit",
                    ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                    jobs)),
            new StringDeserializer(),
            new ByteArrayDeserializer());
    consumer.subscribe(List.of(topic));
    return consumer;
  }

  /** The jobs that are queued or running; not a number while the broker cannot tell. */
  double depth() {
    try {
      return admin
          .listShareGroupOffsets(Map.of(id, new ListShareGroupOffsetsSpec()))
          .partitionsToOffsetInfo(id)
          .get(ADMIN_SECONDS, TimeUnit.SECONDS)
          .values()
          .stream()
          .filter(Objects::nonNull)
          .map(SharePartitionOffsetInfo::lag)
          .flatMap(Optional::stream)
          .mapToDouble(Long::doubleValue)
          .findAny()
          .orElse(Double.NaN);
    } catch (ExecutionException | TimeoutException e) {
      return Double.NaN;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Double.NaN;
    }
  }

  private void configure(Map<String, String> settings)
      throws ExecutionException, InterruptedException {
    List<AlterConfigOp> changes = ClusterAdmin.setting(settings);
    admin
        .incrementalAlterConfigs(Map.of(new ConfigResource(ConfigResource.Type.GROUP, id), changes))
        .all()
        .get();
  }
}
