package io.ontostream.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.node.Listener;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Path;

/** An {@code up} in a process of its own. */
final class Server implements AutoCloseable {
  final URI address;
  final double secondsToReady;
  private final Process process;

  Server(Path data) throws IOException {
    Listener listener = Listener.local();
    long start = System.nanoTime();
    this.address = listener.address();
    this.process =
        Processes.ontostream("up", "--data", data, "--port", listener.port(), "--kafka-port=0")
            .redirectError(Redirect.INHERIT)
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    if (process.inputReader(UTF_8).readLine() == null) {
      throw new IOException("`ontostream up` ended before it was ready.");
    }
    this.secondsToReady = Samples.secondsSince(start);
  }

  GatewayClient project(String name) {
    return new GatewayClient(new Connection(address, null), name);
  }

  double megabytes() {
    return Processes.megabytes(process, "VmRSS").orElse(Double.NaN);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
