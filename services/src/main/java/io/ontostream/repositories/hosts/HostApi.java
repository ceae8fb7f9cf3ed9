package io.ontostream.repositories.hosts;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Comparators;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Calls a host's JSON API. It follows no redirect and no address in a reply, so the token goes only
 * to the registered one.
 */
final class HostApi {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final int PAGE_SIZE = 100;
  private static final int MOST_PAGES = 50;
  private static final int LONGEST_REASON = 200;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIMEOUT).build();
  private final String address;
  private final Secret token;
  private Instant resumesAt = Instant.EPOCH;
  private String limit = "";

  HostApi(Host.Account account) {
    this.address = CharMatcher.is('/').trimTrailingFrom(account.api().toString());
    this.token = account.token();
  }

  /** How much longer the host has asked not to be called. */
  Duration pause() {
    return Comparators.max(Duration.ZERO, Duration.between(Instant.now(), resumesAt));
  }

  JsonNode get(String path) throws IOException, InterruptedException {
    String reply = call("GET", path, BodyPublishers.noBody());
    try {
      return JSON.readTree(reply);
    } catch (JacksonException e) {
      throw new IOException(address + " does not answer in JSON. Is it the API's address?", e);
    }
  }

  /** Every page of a list. */
  List<JsonNode> list(String path) throws IOException, InterruptedException {
    String paged = path + (path.contains("?") ? "&" : "?") + "per_page=" + PAGE_SIZE + "&page=";
    List<JsonNode> items = new ArrayList<>();
    for (int number = 1; number <= MOST_PAGES; number++) {
      JsonNode page = get(paged + number);
      if (!page.isArray()) {
        throw new IOException(address + path + " is no list. Is it the API's address?");
      }
      page.forEach(items::add);
      if (page.size() < PAGE_SIZE) {
        break;
      }
    }
    return items;
  }

  /** The comments at a path whose field {@code author} is the token's user. */
  List<Host.Comment> ownComments(String path, String author)
      throws IOException, InterruptedException {
    JsonNode self = get("/user").path("id");
    return list(path).stream()
        .filter(comment -> comment.path(author).path("id").equals(self))
        .map(each -> new Host.Comment(each.path("id").asLong(), each.path("body").asText()))
        .toList();
  }

  void send(String method, String path, Map<String, String> fields)
      throws IOException, InterruptedException {
    call(method, path, BodyPublishers.ofByteArray(JSON.writeValueAsBytes(fields)));
  }

  private String call(String method, String path, HttpRequest.BodyPublisher body)
      throws IOException, InterruptedException {
    if (!pause().isZero()) {
      throw new IOException(limit);
    }
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address + path))
            .method(method, body)
            .timeout(TIMEOUT)
            .header("Authorization", "Bearer " + token.value())
            .header("Accept", "application/json")
            .header("Content-Type", "application/json")
            .header("User-Agent", "ontostream")
            .build();
    HttpResponse<String> reply;
    try {
      reply = http.send(request, HttpResponse.BodyHandlers.ofString());
    } catch (IOException e) {
      throw new IOException("%s does not answer (%s).".formatted(address, e), e);
    }
    if (reply.statusCode() / 100 != 2) {
      String reason = CharMatcher.whitespace().collapseFrom(token.hiddenIn(reply.body()), ' ');
      String message =
          "%s %s got HTTP %d: %s"
              .formatted(
                  method,
                  request.uri(),
                  reply.statusCode(),
                  Ascii.truncate(reason, LONGEST_REASON, "…"));
      Optional<Duration> pause = RateLimit.pause(reply);
      if (pause.isPresent()) {
        resumesAt = Instant.now().plus(pause.get());
        limit = message;
      }
      throw new HostRefusal(reply.statusCode(), pause.isPresent(), message);
    }
    return reply.body();
  }
}
