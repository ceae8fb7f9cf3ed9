package io.ontostream.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** A client of Confluent's Schema Registry REST protocol. */
public final class HttpSchemaRegistry implements SchemaRegistry {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration TIMEOUT = Duration.ofSeconds(5);
  private static final int NOT_FOUND = 404;
  private static final int INCOMPATIBLE = 409;
  private static final int INVALID = 422;

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIMEOUT).build();
  private final String url;
  private final @Nullable String credentials;

  /** Credentials, where the registry wants basic authentication, are {@code user:password}. */
  public HttpSchemaRegistry(URI url, @Nullable String credentials) {
    this.url = url.toString().replaceAll("/+$", "");
    this.credentials = credentials;
  }

  @Override
  public int register(String subject, Schema schema) {
    String body = JSON.createObjectNode().put("schema", schema.toString()).toString();
    HttpResponse<String> reply =
        send(
            request("/subjects/" + URLEncoder.encode(subject, UTF_8) + "/versions")
                .header("Content-Type", "application/vnd.schemaregistry.v1+json")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    if (reply.statusCode() == INCOMPATIBLE || reply.statusCode() == INVALID) {
      throw new RefusedException(
          "The schema registry refused the schema of %s: %s".formatted(subject, reply.body()));
    }
    return field(reply, "id").asInt();
  }

  @Override
  public Optional<Schema> schema(int id) {
    HttpResponse<String> reply = send(request("/schemas/ids/" + id));
    return reply.statusCode() == NOT_FOUND
        ? Optional.empty()
        : Optional.of(new Schema.Parser().parse(field(reply, "schema").asText()));
  }

  private HttpRequest.Builder request(String path) {
    var request = HttpRequest.newBuilder(URI.create(url + path)).timeout(TIMEOUT);
    if (credentials != null) {
      request.header(
          "Authorization",
          "Basic " + Base64.getEncoder().encodeToString(credentials.getBytes(UTF_8)));
    }
    return request;
  }

  private HttpResponse<String> send(HttpRequest.Builder request) {
    try {
      return http.send(request.build(), HttpResponse.BodyHandlers.ofString());
    } catch (IOException e) {
      throw unavailable(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw unavailable(e);
    }
  }

  private JsonNode field(HttpResponse<String> reply, String name) {
    try {
      if (reply.statusCode() != 200) {
        throw new IOException("HTTP " + reply.statusCode());
      }
      return JSON.readTree(reply.body()).required(name);
    } catch (IOException | IllegalArgumentException e) {
      throw unavailable(e);
    }
  }

  private UnavailableException unavailable(Exception cause) {
    return new UnavailableException(
        "The schema registry at %s gave no usable answer: %s".formatted(url, cause), cause);
  }
}
