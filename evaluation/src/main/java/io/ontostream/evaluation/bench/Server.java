package io.ontostream.evaluation.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ObjectArrays;
import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.node.Listener;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Path;

/** An {@code up} in a process of its own. */
final class Server implements AutoCloseable {
  static final String PROJECT = "bench";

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

  Connection connection() {
    return new Connection(address, null);
  }

  GatewayClient project() {
    return new GatewayClient(connection(), PROJECT);
  }

  /** Adds a run of {@code publish --wait} to the timer, and returns that. */
  Processes publish(Path file, Processes timer, Object... options)
      throws IOException, InterruptedException {
    Object[] command = {"publish", file, "--project", PROJECT, "--wait", "--server", address};
    timer.review(ObjectArrays.concat(command, options, Object.class));
    return timer;
  }

  CpuUse cpu() throws IOException {
    return CpuUse.of(process);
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
