package io.ontostream.gateway.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.ServiceUnavailableResponse;
import io.ontostream.cli.output.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/**
 * One subscriber's response. Nothing is queued for it: a write blocks while it does not read, and
 * the server's idle timeout then ends the stream.
 */
final class EventStream implements AutoCloseable {
  /** A write this often also finds out that the subscriber has gone. */
  static final Duration HEARTBEAT = Duration.ofSeconds(5);

  private static final int MAX_OPEN = 100;

  /** Each stream holds a server thread, and the other requests need theirs. */
  private static final Semaphore PLACES = new Semaphore(MAX_OPEN);

  private final Writer out;

  EventStream(Context http) throws IOException {
    OutputStream body = http.res().getOutputStream();
    if (!PLACES.tryAcquire()) {
      throw new ServiceUnavailableResponse(
          "A gateway serves at most %d event streams.".formatted(MAX_OPEN));
    }
    http.contentType("text/event-stream; charset=utf-8").header(Header.CACHE_CONTROL, "no-store");
    // nginx would otherwise hold events back until its buffer is full.
    http.header("X-Accel-Buffering", "no");
    this.out = new OutputStreamWriter(body, UTF_8);
  }

  void event(String name, Object data) throws IOException {
    out.write("event: " + name + "\ndata: " + Json.line(data) + "\n\n");
  }

  /** Belongs to the next event, or to none where a flush comes first. */
  void id(String id) throws IOException {
    out.write("id: " + id + "\n");
  }

  void flush() throws IOException {
    out.write(":\n\n");
    out.flush();
  }

  @Override
  public void close() {
    PLACES.release();
  }
}
