package io.ontostream.cli;

import io.ontostream.client.GatewayClient;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which project of which gateway a command speaks to. */
final class ProjectOptions {
  @Option(names = "--project", required = true, paramLabel = "NAME", description = "The project.")
  String project = "";

  @Mixin ServerOptions server = new ServerOptions();

  GatewayClient client() {
    return new GatewayClient(server.connection(), project);
  }
}
