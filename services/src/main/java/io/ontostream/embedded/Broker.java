package io.ontostream.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ontostream.topology.runtime.Service;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One KRaft node, both broker and controller, on loopback. */
public final class Broker implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(Broker.class);

  private final KafkaRaftServer server;
  private final String address;

  /** Port 0 takes any free one. */
  public Broker(Path folder, int port) throws IOException {
    // Kafka ends the whole process when it cannot write, and its own log is off.
    Exit.setHaltProcedure((status, message) -> halt(folder));
    Exit.setExitProcedure((status, message) -> halt(folder));
    this.address = Ports.LOOPBACK + ":" + Ports.claim(port);
    String controller = Ports.LOOPBACK + ":" + Ports.claim(0);
    if (!Files.exists(folder.resolve("meta.properties"))) {
      format(folder, 0, Uuid.randomUuid());
    }
    Properties properties = settings(folder, 0, address, List.of("0@" + controller));
    this.server = new KafkaRaftServer(KafkaConfig.fromProps(properties, false), Time.SYSTEM);
    server.startup();
  }

  public String address() {
    return address;
  }

  /** Each voter is {@code id@host:port}, and a node's id is its place among them. */
  public static Properties settings(Path folder, int id, String address, List<String> voters)
      throws IOException {
    var properties = new Properties();
    try (InputStream in = Broker.class.getResourceAsStream("broker.properties")) {
      properties.load(Objects.requireNonNull(in));
    }
    String controller = voters.get(id).substring(voters.get(id).indexOf('@') + 1);
    properties.put("node.id", Integer.toString(id));
    properties.put("log.dirs", folder.toAbsolutePath().toString());
    properties.put("controller.quorum.voters", String.join(",", voters));
    properties.put("listeners", "PLAINTEXT://" + address + ",CONTROLLER://" + controller);
    properties.put("advertised.listeners", "PLAINTEXT://" + address);
    return properties;
  }

  public static void format(Path folder, int id, Uuid cluster) throws IOException {
    String logs = folder.toAbsolutePath().toString();
    try {
      new Formatter()
          .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
          .setNodeId(id)
          .setClusterId(cluster.toString())
          .setDirectories(List.of(logs))
          .setMetadataLogDirectory(logs)
          .setControllerListenerName("CONTROLLER")
          .setReleaseVersion(MetadataVersion.latestProduction())
          .run();
    } catch (Exception e) {
      throw new IOException("Could not prepare " + logs + " for the broker: " + e.getMessage(), e);
    }
  }

  private static void halt(Path folder) {
    LOG.error(
        "The broker cannot go on, most likely because the disk is full: {} has {} MB free. Nothing acknowledged is lost. ONTOSTREAM_LIBRARY_LOG=WARN shows Kafka's reasons.",
        folder,
        folder.toFile().getUsableSpace() >> 20);
    Runtime.getRuntime().halt(2);
  }

  @Override
  public void close() {
    server.shutdown();
    server.awaitShutdown();
  }
}
