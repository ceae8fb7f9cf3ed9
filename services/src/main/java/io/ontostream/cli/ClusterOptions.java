package io.ontostream.cli;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.schemas.HttpSchemaRegistry;
import io.ontostream.topology.runtime.Cluster;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.CommonClientConfigs;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** An outside Kafka cluster and its schema registry. */
final class ClusterOptions {
  private static final int DEFAULT_PARTITIONS = 6;

  /** The name that Confluent's clients give the registry's {@code user:password}. */
  private static final String REGISTRY_CREDENTIALS = "basic.auth.user.info";

  @Option(
      names = "--bootstrap-servers",
      required = true,
      paramLabel = "HOST:PORT",
      defaultValue = "${env:ONTOSTREAM_BOOTSTRAP_SERVERS}",
      description = "The Kafka brokers (or ONTOSTREAM_BOOTSTRAP_SERVERS).")
  String bootstrapServers = "";

  @Option(
      names = "--schema-registry",
      required = true,
      paramLabel = "URL",
      defaultValue = "${env:ONTOSTREAM_SCHEMA_REGISTRY}",
      description = "A registry that speaks Confluent's protocol (or ONTOSTREAM_SCHEMA_REGISTRY).")
  String registryUrl = "";

  @Option(
      names = "--kafka-config",
      paramLabel = "FILE",
      description =
          "Kafka client and Streams properties, such as those for TLS and SASL. The registry's"
              + " user:password goes in "
              + REGISTRY_CREDENTIALS
              + ".")
  @Nullable Path config;

  @Mixin LayoutOptions layout = new LayoutOptions();

  Cluster open() throws IOException, InterruptedException {
    Properties given = config == null ? new Properties() : properties(config);
    var credentials = (String) given.remove(REGISTRY_CREDENTIALS);
    Map<String, Object> properties = new HashMap<>();
    given.forEach((name, value) -> properties.put((String) name, value));
    properties.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, bootstrapServers);
    return Cluster.open(
        properties,
        layout.layout(DEFAULT_PARTITIONS),
        new HttpSchemaRegistry(URI.create(registryUrl), credentials));
  }

  static Properties properties(Path file) throws IOException {
    var given = new Properties();
    try {
      given.load(new StringReader(TextFiles.read(file)));
    } catch (IllegalArgumentException e) {
      throw new UnusableInputException(
          Code.INVALID_SETTINGS,
          "A backslash starts an escape here. In a path, write / or two backslashes.",
          file.toString(),
          null);
    }
    // Kafka trims most of its values, but not the registry's password.
    given.replaceAll((name, value) -> ((String) value).strip());
    return given;
  }
}
