package io.ontostream.worker;

import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.ClusterAdmin;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.Service;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.Threads;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import org.apache.kafka.clients.admin.FeatureMetadata;
import org.apache.kafka.clients.admin.FinalizedVersionRange;
import org.apache.kafka.clients.admin.SupportedVersionRange;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A worker that starts once the cluster can give it jobs, and until then says why it is not ready.
 */
public final class AwaitedWorker implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(AwaitedWorker.class);
  private static final Duration RECHECK = Duration.ofSeconds(5);

  /** The first level of {@code metadata.version} in Kafka 4.2, which renews a job's lock. */
  private static final int KAFKA_4_2 = 28;

  /** Starts the worker. */
  public interface Starter {
    Service start() throws InterruptedException;
  }

  private final Services started = new Services();
  private final ExecutorService thread = Threads.pool("await-share-groups", 1);
  private volatile Optional<String> obstacle;
  private volatile Optional<String> failure = Optional.empty();

  public AwaitedWorker(Cluster cluster, Starter worker) throws InterruptedException {
    this.obstacle = obstacle(cluster);
    if (obstacle.isEmpty()) {
      started.add(worker.start());
    } else {
      LOG.warn(obstacle.get());
      thread.execute(() -> await(cluster, worker));
    }
  }

  private void await(Cluster cluster, Starter worker) {
    try {
      do {
        Thread.sleep(RECHECK.toMillis());
      } while (obstacle(cluster).isPresent());
      started.add(worker.start());
      obstacle = Optional.empty();
    } catch (InterruptedException | RuntimeException e) {
      failure = Optional.of(Failures.describe(e));
    }
  }

  private static Optional<String> obstacle(Cluster cluster) {
    FeatureMetadata features;
    try (var admin = new ClusterAdmin(cluster)) {
      features =
          admin.administer(
              "read Kafka's features", client -> client.describeFeatures().featureMetadata().get());
    }
    SupportedVersionRange brokers = features.supportedFeatures().get("metadata.version");
    if (brokers == null || brokers.maxVersion() < KAFKA_4_2) {
      return Optional.of(
          "A worker needs the share groups of Kafka 4.2 or later, and this cluster is older. The other roles run on it.");
    }
    FinalizedVersionRange shares = features.finalizedFeatures().get("share.version");
    return shares != null && shares.maxVersionLevel() > 0
        ? Optional.empty()
        : Optional.of(
            "A worker needs share groups, which are off on this cluster. Turn them on with `kafka-features.sh upgrade --feature share.version=1`.");
  }

  @Override
  public boolean isReady() {
    return obstacle.isEmpty() && started.isReady();
  }

  @Override
  public String whyNotReady() {
    return obstacle.orElseGet(started::whyNotReady);
  }

  @Override
  public boolean isAlive() {
    return failure.isEmpty() && started.isAlive();
  }

  @Override
  public String whyStopped() {
    return failure.orElseGet(started::whyStopped);
  }

  @Override
  public void close() {
    thread.shutdownNow();
    var unused = Uninterruptibles.awaitTerminationUninterruptibly(thread, RECHECK);
    started.close();
  }
}
