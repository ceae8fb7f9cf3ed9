package io.ontostream.cli;

import io.ontostream.embedded.DataFolder;
import io.ontostream.embedded.Ports;
import io.ontostream.node.Foreground;
import io.ontostream.node.Role;
import io.ontostream.node.Standalone;
import io.ontostream.repositories.Registration;
import io.ontostream.worker.ModelSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "up",
    description = "Runs the whole system in one process, with its own Kafka broker, on loopback.")
final class UpCommand extends Subcommand {

  private static final int KAFKA_PORT = 9092;

  @Option(
      names = "--demo",
      description = "Publishes the example plant, then a faulty commit of it.")
  boolean demo;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Where everything is kept (default: ~/.ontostream/up).")
  Path data = DataFolder.usual("up");

  @Mixin ListenerOptions http = new ListenerOptions();

  @Option(
      names = "--kafka-port",
      paramLabel = "N",
      description = "For Kafka clients (default: 9092, or any free port where that is taken).")
  @Nullable Integer kafkaPort;

  @Mixin LayoutOptions layout = new LayoutOptions();
  @Mixin ModelOptions models = new ModelOptions();
  @Mixin RepositoryOptions repositories = new RepositoryOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    ModelSettings settings = models.settings();
    List<Registration> followed = repositories.registrations();
    try (var process = new Foreground()) {
      err().println("Starting the broker and the processors.");
      int brokerPort = kafkaPort == null ? Ports.orAnyFree(KAFKA_PORT) : kafkaPort;
      Standalone system =
          Standalone.start(
              data,
              http.listener(true),
              brokerPort,
              layout.layout(Standalone.PARTITIONS),
              settings,
              followed,
              EnumSet.allOf(Role.class),
              process.services());
      process.awaitReady();
      if (demo) {
        new Demo(system.address(), out(), err()).run();
      }
      out()
          .printf(
              "Ontostream is up at %s (Kafka: %s). Ctrl-C stops it.%n",
              system.address(), system.cluster().bootstrapServers());
      out().flush();
      process.serve();
    }
    return 0;
  }
}
