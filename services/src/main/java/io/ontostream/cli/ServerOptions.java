package io.ontostream.cli;

import io.ontostream.client.Connection;
import java.net.URI;
import picocli.CommandLine.Option;

/** Which gateway a command speaks to. */
final class ServerOptions {
  static final int DEFAULT_PORT = 8080;

  @Option(
      names = "--server",
      paramLabel = "URL",
      description = {
        "The gateway (default: ${DEFAULT-VALUE}).",
        "A token, where it needs one, is read from ONTOSTREAM_TOKEN."
      })
  URI server = URI.create("http://127.0.0.1:" + DEFAULT_PORT);

  Connection connection() {
    return new Connection(server, System.getenv("ONTOSTREAM_TOKEN"));
  }
}
