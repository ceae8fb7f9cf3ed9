package io.ontostream.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.client.Connection;
import io.ontostream.core.generation.Models;
import io.ontostream.core.generation.Requests;
import io.ontostream.schemas.HttpSchemaRegistry;
import io.ontostream.topology.generation.PooledModels;
import io.ontostream.topology.runtime.Cluster;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;

/** The worker pool of a running {@code up}, as a command's models. */
final class RemotePool {
  private RemotePool() {}

  static Models join(URI server, Duration patience) {
    try {
      return new PooledModels(cluster(server), lane -> patience, new SimpleMeterRegistry());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw Requests.stopped(e);
    }
  }

  private static Cluster cluster(URI server) throws IOException, InterruptedException {
    JsonNode ready = new Connection(server, null).call("GET", "/health/ready", JsonNode.class);
    return Cluster.open(
        Map.of(
            CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, ready.path("bootstrapServers").asText()),
        new LayoutOptions().layout(1),
        new HttpSchemaRegistry(URI.create(ready.path("schemaRegistryUrl").asText()), null));
  }
}
