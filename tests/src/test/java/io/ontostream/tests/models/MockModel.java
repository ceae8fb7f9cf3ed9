package io.ontostream.tests.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.ontostream.cli.output.Json;
import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A model server on loopback that speaks OpenAI's protocol and Anthropic's, to a script. */
public final class MockModel implements AutoCloseable {
  /** One request. */
  public record Call(String path, String key, JsonNode body) {
    String task() {
      return body.at("/response_format/json_schema/name").asText();
    }

    String user() {
      return body.at("/messages/1/content").asText();
    }

    JsonNode data() throws IOException {
      return Json.MAPPER.readTree(user());
    }
  }

  /** A status other than 200 sends the text as the whole body. */
  public record Response(int status, String text, String finish) {
    public Response(int status, String text) {
      this(status, text, "stop");
    }
  }

  public interface Script {
    Response to(Call call) throws Exception;
  }

  private final List<Call> calls = new CopyOnWriteArrayList<>();
  private final AtomicInteger inFlight = new AtomicInteger();
  private final AtomicInteger mostInFlight = new AtomicInteger();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;
  private volatile Script script;

  public MockModel() {
    this(0, call -> new Response(404, "no script"));
  }

  MockModel(int port, Script script) {
    this.script = script;
    try {
      server =
          HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 128);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  /** A reply whose JSON is written with single quotes. */
  static Response says(String json) {
    return new Response(200, json.replace('\'', '"'));
  }

  static Response hangs() throws InterruptedException {
    Thread.sleep(Long.MAX_VALUE);
    throw new AssertionError();
  }

  /** Forgets the calls so far. */
  public void follows(Script next) {
    calls.clear();
    mostInFlight.set(0);
    script = next;
  }

  public List<Call> calls() {
    return List.copyOf(calls);
  }

  int inFlight() {
    return inFlight.get();
  }

  int mostInFlight() {
    return mostInFlight.get();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
  }

  /** Runs a command with this model. */
  Run run(Object... arguments) {
    return Run.of(
        ObjectArrays.concat(
            arguments, new Object[] {"--model-url", url(), "--model", "mock"}, Object.class));
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String key =
          Stream.of("Authorization", "x-api-key")
              .map(exchange.getRequestHeaders()::getFirst)
              .filter(Objects::nonNull)
              .findAny()
              .orElse("");
      var call =
          new Call(
              exchange.getRequestURI().getPath(),
              key,
              Json.MAPPER.readTree(exchange.getRequestBody()));
      Response response = respond(call);
      byte[] body =
          (response.status() == 200 ? wrapped(call, response) : response.text()).getBytes(UTF_8);
      exchange.sendResponseHeaders(response.status(), body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private Response respond(Call call) throws IOException {
    mostInFlight.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
    Script current = script;
    calls.add(call);
    try {
      return current.to(call);
    } catch (Exception e) {
      throw new IOException(e);
    } finally {
      inFlight.decrementAndGet();
    }
  }

  private static String wrapped(Call call, Response response) {
    String envelope =
        call.path().endsWith("/messages")
            ? """
              {"id":"1","type":"message","role":"assistant","content":[{"type":"text","text":%s}],
               "stop_reason":"end_turn","usage":{"input_tokens":7,"output_tokens":3}}"""
            : """
              {"id":"1","choices":[{"index":0,"finish_reason":"FINISH","message":{"role":"assistant","content":%s}}],
               "usage":{"prompt_tokens":7,"completion_tokens":3,"total_tokens":10}}""";
    return envelope.replace("FINISH", response.finish()).formatted(Json.line(response.text()));
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }
}
