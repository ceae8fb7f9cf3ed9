package io.ontostream.cli;

import io.ontostream.embedded.Ports;
import io.ontostream.gateway.access.Tokens;
import io.ontostream.node.Listener;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a process serves HTTP. */
final class ListenerOptions {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "For HTTP (default: 8080 with a gateway, else any free port).")
  @Nullable Integer port;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "To listen on (default: ${DEFAULT-VALUE}). Elsewhere a gateway needs --tokens.")
  String host = Ports.LOOPBACK;

  @Option(
      names = "--tokens",
      paramLabel = "FILE",
      description = "A YAML list of token, projects and scopes (read, ask, publish).")
  @Nullable Path tokens;

  @Option(
      names = "--rate-limit",
      paramLabel = "N",
      description = "API requests a second from one address (default: ${DEFAULT-VALUE}).")
  int rate = Listener.USUAL_RATE;

  Listener listener(boolean gateway) throws IOException {
    InetAddress address = InetAddress.getByName(host);
    if (gateway && tokens == null && !address.isLoopbackAddress()) {
      throw new IllegalArgumentException(
          "A gateway on %s is open to other machines, so it needs --tokens.".formatted(host));
    }
    int usual = gateway ? ServerOptions.DEFAULT_PORT : 0;
    return new Listener(
        address,
        Ports.claim(address, port == null ? usual : port, "--port"),
        tokens == null ? null : new Tokens(tokens),
        rate);
  }
}
