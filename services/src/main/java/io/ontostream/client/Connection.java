package io.ontostream.client;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.ByteSource;
import io.ontostream.cli.output.Json;
import io.ontostream.schemas.HttpSchemaRegistry;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.topology.runtime.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.CommonClientConfigs;
import org.jspecify.annotations.Nullable;

/** Calls a gateway. It uses the JDK's older HTTP client, which starts far sooner. */
public record Connection(URI server, @Nullable String token) {
  private static final Duration TIMEOUT = Duration.ofMinutes(2);

  /** The gateway said no, with this HTTP status. */
  public static final class RefusedException extends IOException {
    private final int status;

    RefusedException(int status, String message) {
      super(message);
      this.status = status;
    }

    public int status() {
      return status;
    }
  }

  record Body(String type, ByteSource bytes) {}

  public Connection {
    if (!"http".equals(server.getScheme()) && !"https".equals(server.getScheme())) {
      throw new IllegalArgumentException("A server's address starts with http:// or https://.");
    }
  }

  public <T> T call(String method, String path, Class<T> type) throws IOException {
    return call(method, path, null, type);
  }

  /** The Kafka cluster behind the gateway, as its own clients reach it. */
  public Cluster cluster() throws IOException, InterruptedException {
    JsonNode ready = call("GET", "/health/ready", JsonNode.class);
    return Cluster.open(
        Map.of(
            CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, ready.path("bootstrapServers").asText()),
        new TopicLayout("", 1, 0, Duration.ofDays(7)),
        new HttpSchemaRegistry(URI.create(ready.path("schemaRegistryUrl").asText()), null));
  }

  <T> T call(String method, String path, @Nullable Body body, Class<T> type) throws IOException {
    var address = URI.create(server.toString().replaceAll("/+$", "") + path);
    var http = (HttpURLConnection) address.toURL().openConnection();
    http.setRequestMethod(method);
    http.setConnectTimeout((int) TIMEOUT.toMillis());
    http.setReadTimeout((int) TIMEOUT.toMillis());
    http.setInstanceFollowRedirects(false);
    if (token != null) {
      http.setRequestProperty("Authorization", "Bearer " + token);
    }
    try {
      if (body != null) {
        http.setDoOutput(true);
        http.setRequestProperty("Content-Type", body.type());
        try (OutputStream out = http.getOutputStream()) {
          body.bytes().copyTo(out);
        }
      }
      if (http.getResponseCode() >= HttpURLConnection.HTTP_MULT_CHOICE) {
        throw new RefusedException(http.getResponseCode(), reason(http));
      }
      try (InputStream in = http.getInputStream()) {
        return Json.MAPPER.readValue(in, type);
      }
    } catch (SocketException | UnknownHostException e) {
      throw new IOException(
          "No gateway answers at %s (%s). Start one with `ontostream up`, or give --server."
              .formatted(server, e.getMessage()),
          e);
    }
  }

  private String reason(HttpURLConnection http) throws IOException {
    String status = "%s answered HTTP %d.".formatted(server, http.getResponseCode());
    try (InputStream in = http.getErrorStream()) {
      return in == null ? status : Json.MAPPER.readTree(in).path("error").asText(status);
    } catch (JacksonException e) {
      return status;
    }
  }
}
