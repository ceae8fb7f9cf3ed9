package io.ontostream.tests.crash;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.ontostream.cli.Main;
import io.ontostream.embedded.Broker;
import io.ontostream.embedded.FileSchemaRegistry;
import io.ontostream.embedded.RegistryRoutes;
import io.ontostream.gateway.WebServer;
import io.ontostream.node.Listener;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.models.MockModel;
import io.ontostream.topology.runtime.Cluster;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import kafka.Kafka;
import kafka.tools.StorageTool;
import org.apache.kafka.common.Uuid;

/**
 * Real brokers, a registry apart from them, and two processes of each group of roles but the
 * repositories role.
 */
final class Installation implements AutoCloseable {
  /** The folder with another release's jars, from which the brokers are then run. */
  private static final String OTHER_KAFKA = System.getProperty("crash.kafka");

  final List<Member> brokers = new ArrayList<>();
  final List<Member> nodes = new ArrayList<>();
  final List<URI> gateways = new ArrayList<>();
  final Cluster cluster;
  final Pushes pushes;
  private final MockModel model = new MockModel();

  private final Path folder;
  private final FileSchemaRegistry schemas;
  private final Listener registryPort = Listener.local();
  private WebServer registry;

  Installation(Path folder, int brokerCount, List<String> roleGroups) throws Exception {
    this.folder = folder;
    this.schemas = new FileSchemaRegistry(folder.resolve("schemas.json"));
    model.follows(
        call -> {
          Thread.sleep(300);
          // An accepted reply amends a review, which then comes twice by right.
          boolean advised = call.body().toString().toLowerCase(Locale.ROOT).contains("furnace");
          return new MockModel.Response(
              200, advised ? "{\"findings\": [], \"withdraw\": []}" : "No.");
        });
    this.pushes = new Pushes(folder.resolve("git"));
    startRegistry();
    String servers = startBrokers(brokerCount);
    var layout = new TopicLayout("", 4, brokerCount, Duration.ofDays(1));
    this.cluster =
        eventually()
            .ignoreExceptions()
            .until(
                () -> Cluster.open(Map.of("bootstrap.servers", servers), layout, schemas),
                any -> true);
    for (String roles : roleGroups) {
      for (String copy : roles.equals("repositories") ? List.of("a") : List.of("a", "b")) {
        startNode(roles, roles.replace(' ', '+') + "-" + copy, servers);
      }
      for (Member node : nodes) {
        eventually().until(node::isRunning);
      }
    }
  }

  boolean runs(String role) {
    return nodes.stream().anyMatch(node -> node.toString().startsWith(role));
  }

  void startRegistry() {
    registry =
        new WebServer("127.0.0.1", registryPort.port(), List.of(new RegistryRoutes(schemas)));
  }

  void stopRegistry() {
    registry.close();
  }

  private void startNode(String roles, String name, String servers) throws IOException {
    Listener http = Listener.local();
    if (roles.contains("gateway")) {
      gateways.add(http.address());
    }
    List<Object> command = new ArrayList<>(Splitter.on(' ').splitToList("run " + roles));
    command.add("--bootstrap-servers=" + servers);
    command.add("--schema-registry=" + registryPort.address() + RegistryRoutes.PATH);
    command.add("--port=" + http.port());
    command.add("--data=" + folder.resolve(name));
    if (roles.equals("repositories")) {
      command.add("--repository=" + Pushes.PROJECT + "=" + pushes.repository());
    }
    if (roles.equals("assistant")) {
      command.addAll(List.of("--model-mode=all=off,review=unsure", "--model-budget=2"));
    }
    if (roles.equals("worker") || roles.equals("assistant")) {
      command.addAll(List.of("--model-url=" + model.url(), "--model=mock", "--model-in-flight=2"));
    }
    nodes.add(
        new Member(
            name,
            folder.resolve(name),
            Child.command(Child.HEAP_MEGABYTES, Main.class, command.toArray())));
  }

  private String startBrokers(int count) throws IOException {
    List<String> servers = new ArrayList<>();
    List<String> voters = new ArrayList<>();
    for (int id = 0; id < count; id++) {
      servers.add("127.0.0.1:" + Listener.local().port());
      voters.add(id + "@127.0.0.1:" + Listener.local().port());
    }
    Uuid clusterId = Uuid.randomUuid();
    for (int id = 0; id < count; id++) {
      Path logs = folder.resolve("broker-" + id);
      Properties settings = Broker.settings(logs, id, servers.get(id), voters);
      for (String topic :
          List.of(
              "offsets.topic",
              "transaction.state.log",
              "share.coordinator.state.topic",
              "default")) {
        settings.put(topic + ".replication.factor", Integer.toString(count));
      }
      settings.put("transaction.state.log.min.isr", Integer.toString(count / 2 + 1));
      settings.put("share.coordinator.state.topic.min.isr", Integer.toString(count / 2 + 1));
      settings.put("min.insync.replicas", Integer.toString(count / 2 + 1));
      Path file = folder.resolve("broker-" + id + ".properties");
      try (Writer out = Files.newBufferedWriter(file)) {
        settings.store(out, null);
      }
      if (OTHER_KAFKA == null) {
        Broker.format(logs, id, clusterId);
      } else {
        try (var format =
            new Child(
                new ProcessBuilder(
                    kafka(
                        StorageTool.class,
                        "format",
                        "--cluster-id=" + clusterId,
                        "--config=" + file)),
                folder)) {
          assertThat(format.process().onExit().join().exitValue()).as(format.output()).isZero();
        }
      }
      brokers.add(new Member("broker-" + id, logs, kafka(Kafka.class, file)));
    }
    return String.join(",", servers);
  }

  private static List<String> kafka(Class<?> main, Object... arguments) {
    List<String> command = Child.command(Child.HEAP_MEGABYTES, main, arguments);
    if (OTHER_KAFKA != null) {
      command.set(command.indexOf("-cp") + 1, OTHER_KAFKA + "/*");
    }
    return command;
  }

  @Override
  public void close() {
    nodes.forEach(Member::close);
    brokers.forEach(Member::close);
    model.close();
    pushes.close();
    stopRegistry();
  }
}
