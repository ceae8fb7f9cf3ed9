package io.ontostream.node;

import com.google.common.collect.Sets;
import io.ontostream.embedded.Broker;
import io.ontostream.embedded.DataFolder;
import io.ontostream.embedded.FileSchemaRegistry;
import io.ontostream.embedded.RegistryRoutes;
import io.ontostream.repositories.Registration;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Services;
import io.ontostream.worker.ModelSettings;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.CommonClientConfigs;

/** The whole system in one process: a broker, a schema registry and every role. */
public record Standalone(URI address, Cluster cluster) {
  /** One for the terms of small commits, and one for those of large ones. */
  public static final int PARTITIONS = 2;

  /** Kafka port 0 takes any free one. Whatever is started joins {@code services}. */
  public static Standalone start(
      Path data,
      Listener listener,
      int kafkaPort,
      TopicLayout layout,
      ModelSettings models,
      List<Registration> repositories,
      Set<Role> wanted,
      Services services)
      throws IOException, InterruptedException {
    DataFolder folder = services.add(new DataFolder(data));
    URI address = listener.address();
    Broker broker = services.add(new Broker(folder.resolve("kafka"), kafkaPort));
    var registry = new FileSchemaRegistry(folder.resolve("schemas.json"));
    Cluster cluster =
        Cluster.open(
            Map.of(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, broker.address()),
            layout,
            registry);
    var site =
        new Node.Site(
            folder, listener, broker.address(), address + RegistryRoutes.PATH, repositories);
    Set<Role> roles = Sets.newEnumSet(wanted, Role.class);
    roles.removeIf(role -> role.needsModel() && !models.isOn());
    if (repositories.isEmpty()) {
      roles.remove(Role.REPOSITORIES);
    }
    new Node(cluster, site, models, services).start(roles, List.of(new RegistryRoutes(registry)));
    return new Standalone(address, cluster);
  }
}
