package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.client.Connection;
import io.ontostream.embedded.Broker;
import io.ontostream.embedded.DataFolder;
import io.ontostream.embedded.FileSchemaRegistry;
import io.ontostream.node.Listener;
import io.ontostream.node.Node;
import io.ontostream.node.Role;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Services;
import io.ontostream.worker.ModelSettings;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.FeatureUpdate;
import org.apache.kafka.clients.admin.UpdateFeaturesOptions;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.server.policy.CreateTopicPolicy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A managed cluster: it keeps some topic settings to itself, and has no share groups. */
class OtherClustersTest {
  /** As MSK Serverless. */
  public static final class NoTuning implements CreateTopicPolicy {
    @Override
    public void validate(RequestMetadata topic) {
      if (!topic.topic().startsWith("__")
          && !Collections.disjoint(
              topic.configs().keySet(), Set.of("segment.bytes", "flush.messages"))) {
        throw new PolicyViolationException("That setting is the provider's.");
      }
    }

    @Override
    public void configure(Map<String, ?> configs) {}

    @Override
    public void close() {}
  }

  @TempDir Path folder;
  private final Services services = new Services();
  private Cluster cluster;

  @BeforeEach
  void startTheBroker() throws Exception {
    String address = "127.0.0.1:" + Listener.local().port();
    Path logs = folder.resolve("kafka");
    Broker.format(logs, 0, Uuid.randomUuid());
    Properties settings =
        Broker.settings(logs, 0, address, List.of("0@127.0.0.1:" + Listener.local().port()));
    settings.put("create.topic.policy.class.name", NoTuning.class.getName());
    var broker = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
    broker.startup();
    services.add(broker::shutdown);
    cluster =
        Cluster.open(
            Map.of("bootstrap.servers", address),
            RunningSystem.LAYOUT,
            new FileSchemaRegistry(folder.resolve("schemas.json")));
  }

  @AfterEach
  void stop() {
    services.close();
  }

  @Test
  void reviewsThereWhileAWorkerSaysWhyItIsNotReady() throws Exception {
    setShareVersion(0, FeatureUpdate.UpgradeType.SAFE_DOWNGRADE);
    Services reviewing = services.add(new Services());
    URI gateway =
        start(reviewing, Role.EXTRACTOR, Role.REVIEWER, Role.QUESTIONER, Role.TALLY, Role.GATEWAY);
    Services working = services.add(new Services());
    var worker = new Connection(start(working, Role.WORKER), null);
    eventually().until(reviewing::isReady);

    Run review =
        Run.of(
            "publish",
            Plant.save(folder, Plant.SOUND),
            "--project=managed",
            "--wait",
            "--server=" + gateway);

    assertThat(review.status()).as(review.err()).isZero();
    assertThatThrownBy(() -> worker.call("GET", "/health/ready", JsonNode.class))
        .hasMessageContaining("share.version=1");

    setShareVersion(1, FeatureUpdate.UpgradeType.UPGRADE);
    eventually().until(working::isReady);

    assertThat(worker.call("GET", "/health/ready", JsonNode.class).get("bootstrapServers").asText())
        .isEqualTo("outside:9092");
  }

  private URI start(Services owner, Role... roles) throws Exception {
    Listener listener = Listener.local();
    DataFolder data = owner.add(new DataFolder(folder.resolve(roles[0].name())));
    var site = new Node.Site(data, listener, "outside:9092", "", List.of());
    new Node(cluster, site, ModelSettings.NONE, owner).start(Set.of(roles), List.of());
    return listener.address();
  }

  private void setShareVersion(int level, FeatureUpdate.UpgradeType direction) throws Exception {
    try (Admin admin = cluster.admin()) {
      admin
          .updateFeatures(
              Map.of("share.version", new FeatureUpdate((short) level, direction)),
              new UpdateFeaturesOptions())
          .all()
          .get();
    }
  }
}
