package io.ontostream.cli;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.client.Connection;
import io.ontostream.core.generation.Models;
import io.ontostream.core.generation.Requests;
import io.ontostream.topology.generation.PooledModels;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;

/** The worker pool of a running {@code up}, as a command's models. */
final class RemotePool {
  private RemotePool() {}

  static Models join(URI server, Duration patience) {
    try {
      return new PooledModels(
          new Connection(server, null).cluster(), lane -> patience, new SimpleMeterRegistry());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw Requests.stopped(e);
    }
  }
}
