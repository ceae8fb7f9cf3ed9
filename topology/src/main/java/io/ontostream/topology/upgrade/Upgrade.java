package io.ontostream.topology.upgrade;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.ClusterAdmin;
import io.ontostream.topology.runtime.Output;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.GroupState;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.ApplicationRecoverableException;
import org.apache.kafka.common.errors.InvalidTxnStateException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings a cluster from format 1 to today's stores, before a process starts its roles.
 *
 * <p>It copies each old store's topic into those of the new stores, in transactions that also
 * record how far it has come, and then deletes the old topics. So it can be killed at any point,
 * and several processes can try at once: they share one transactional id, and the last to start
 * fences the others.
 */
public final class Upgrade {
  public static final String NAME = "upgrade";

  private static final Logger LOG = LoggerFactory.getLogger(Upgrade.class);
  private static final Duration PAUSE = Duration.ofSeconds(1);
  private static final int PAUSES_A_WARNING = 15;

  /** Long enough for the process that took over to get somewhere. */
  private static final Duration AFTER_FENCING = Duration.ofSeconds(10);

  private final Cluster cluster;
  private final ClusterAdmin admin;
  private final Catalogue catalogue;
  private final String id;
  private final Set<Topic<?>> created = new HashSet<>();

  private Upgrade(Cluster cluster, ClusterAdmin admin) {
    this.admin = admin;
    this.cluster = cluster;
    this.catalogue = cluster.catalogue();
    this.id = catalogue.layout().group(NAME);
  }

  /** Returns when nothing of format 1 is left. */
  public static void ensure(Cluster cluster) throws InterruptedException {
    try (var admin = new ClusterAdmin(cluster)) {
      new Upgrade(cluster, admin).run();
    }
  }

  private void run() throws InterruptedException {
    for (int pauses = 1; !outdated().isEmpty(); pauses++) {
      List<String> running = running();
      if (running.isEmpty()) {
        if (attempt()) {
          return;
        }
      } else {
        if (pauses % PAUSES_A_WARNING == 0) {
          LOG.warn(
              "Stop the processes of version 0.1.0, so that their data can be upgraded: {}",
              running);
        }
        Thread.sleep(PAUSE.toMillis());
      }
    }
  }

  private List<String> outdated() {
    Set<String> topics =
        admin.administer("list the topics", client -> client.listTopics().names().get());
    return Format1.APPLICATIONS.stream().filter(name -> topics.contains(oldTopic(name))).toList();
  }

  private List<String> running() {
    Set<String> busy =
        admin.administer("list the groups", client -> client.listGroups().all().get()).stream()
            .filter(group -> group.groupState().orElse(GroupState.EMPTY) != GroupState.EMPTY)
            .map(GroupListing::groupId)
            .collect(Collectors.toSet());
    return Format1.APPLICATIONS.stream()
        .filter(name -> busy.contains(catalogue.layout().group(name)))
        .toList();
  }

  /** False where another process has taken over. */
  private boolean attempt() throws InterruptedException {
    try (KafkaProducer<String, byte[]> producer =
            cluster.producer(Map.of(ProducerConfig.TRANSACTIONAL_ID_CONFIG, id));
        KafkaConsumer<String, byte[]> consumer =
            cluster.consumer(
                Map.of(
                    ConsumerConfig.GROUP_ID_CONFIG,
                    id,
                    ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                    false))) {
      producer.initTransactions();
      List<String> applications = outdated();
      LOG.info("Upgrading the stored data of version 0.1.0: {}", applications);
      for (String application : applications) {
        copy(application, consumer, producer);
      }
      keepWorkUntilTaken();
      applications.forEach(this::deleteOld);
      return true;
    } catch (KafkaException e) {
      if (Throwables.getCausalChain(e).stream().noneMatch(Upgrade::isAnothersDoing)) {
        throw e;
      }
      LOG.info("Another process is upgrading the stored data.");
      Thread.sleep(AFTER_FENCING.toMillis());
      return false;
    }
  }

  private static boolean isAnothersDoing(Throwable failure) {
    return failure instanceof ApplicationRecoverableException
        || failure instanceof InvalidTxnStateException
        || failure instanceof UnknownTopicOrPartitionException;
  }

  private void copy(
      String application,
      KafkaConsumer<String, byte[]> consumer,
      Producer<String, byte[]> producer) {
    List<TopicPartition> partitions = cluster.partitions(Format1.changelog(application));
    // The very ends, so that the copy waits for the fate of a killed process's last transaction.
    Map<TopicPartition, Long> ends = admin.offsets(partitions, OffsetSpec.latest());
    consumer.assign(partitions);
    var format = new Format1(catalogue);
    while (partitions.stream()
        .anyMatch(one -> consumer.position(one) < requireNonNull(ends.get(one)))) {
      ConsumerRecords<String, byte[]> old = consumer.poll(PAUSE);
      if (old.isEmpty()) {
        // This throws where another process has finished, and deleted the topic.
        var unused = admin.offsets(partitions, OffsetSpec.latest());
        continue;
      }
      List<Output<?>> moved = new ArrayList<>();
      old.forEach(
          entry ->
              moved.addAll(
                  format.move(
                      new Format1.Entry(
                          application, entry.partition(), entry.key(), entry.value()))));
      List<Topic<?>> targets =
          moved.stream().<Topic<?>>map(Output::topic).filter(created::add).toList();
      if (!targets.isEmpty()) {
        admin.create(targets);
      }
      producer.beginTransaction();
      for (Output<?> output : moved) {
        var unused = producer.send(output.record(catalogue));
      }
      producer.sendOffsetsToTransaction(old.nextOffsets(), consumer.groupMetadata());
      producer.commitTransaction();
    }
  }

  private void keepWorkUntilTaken() {
    Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
    for (Topic<?> topic : Topics.all()) {
      if (topic.keeping().awaitsItsReaders() && !admin.isSet(topic, TopicLayout.WORK_RETENTION)) {
        Duration retention = admin.duration(topic, TopicConfig.RETENTION_MS_CONFIG);
        changes.put(
            admin.resource(topic), ClusterAdmin.setting(TopicLayout.keptUntilTaken(retention)));
      }
    }
    try {
      admin.administer(
          "turn off the retention of the topics that hold work",
          client -> client.incrementalAlterConfigs(changes).all().get());
    } catch (KafkaException e) {
      LOG.warn("{} Work that waits for longer than their retention is lost.", e.getMessage());
    }
  }

  private void deleteOld(String application) {
    String topic = oldTopic(application);
    admin.administer(
        "delete " + topic + ", which has been copied. Delete it yourself, and start again",
        client -> client.deleteTopics(List.of(topic)).all().get());
  }

  private String oldTopic(String application) {
    return catalogue.name(Format1.changelog(application));
  }
}
