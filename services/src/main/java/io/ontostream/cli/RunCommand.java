package io.ontostream.cli;

import static java.util.Objects.requireNonNullElse;

import io.ontostream.embedded.DataFolder;
import io.ontostream.node.Foreground;
import io.ontostream.node.Listener;
import io.ontostream.node.Node;
import io.ontostream.node.Role;
import io.ontostream.repositories.Registration;
import io.ontostream.worker.ModelSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Runs a processor or the gateway on an outside Kafka cluster.")
final class RunCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "NAME", description = "${COMPLETION-CANDIDATES}.")
  List<Role> roles = List.of();

  @Mixin ClusterOptions cluster = new ClusterOptions();

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description =
          "This process's own copy of its state, which Kafka can restore (default:"
              + " ~/.ontostream/NAME).")
  @Nullable Path data;

  @Option(
      names = "--advertised-bootstrap-servers",
      paramLabel = "HOST:PORT",
      description = "The brokers that /health/ready names, where clients reach them otherwise.")
  @Nullable String advertisedServers;

  @Option(
      names = "--advertised-schema-registry",
      paramLabel = "URL",
      description = "The same for the registry.")
  @Nullable String advertisedRegistry;

  @Mixin ListenerOptions http = new ListenerOptions();
  @Mixin ModelOptions models = new ModelOptions();
  @Mixin RepositoryOptions repositories = new RepositoryOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    String name =
        roles.stream().map(Role::name).collect(Collectors.joining("+")).toLowerCase(Locale.ROOT);
    ModelSettings settings = models.settings();
    List<Registration> followed = repositories.registrations();
    if (roles.contains(Role.REPOSITORIES) == followed.isEmpty()) {
      throw misuse(
          "`run repositories` needs --repositories or --repository, and nothing else takes them");
    }
    if (!settings.isOn() && roles.stream().anyMatch(Role::needsModel)) {
      throw new IllegalArgumentException(
          "A worker or an assistant needs --model-url and --model, or --models.");
    }
    Listener listener = http.listener(roles.contains(Role.GATEWAY));
    try (var process = new Foreground()) {
      DataFolder folder =
          process.services().add(new DataFolder(data == null ? DataFolder.usual(name) : data));
      var site =
          new Node.Site(
              folder,
              listener,
              requireNonNullElse(advertisedServers, cluster.bootstrapServers),
              requireNonNullElse(advertisedRegistry, cluster.registryUrl),
              followed);
      new Node(cluster.open(), site, settings, process.services())
          .start(EnumSet.copyOf(roles), List.of());
      process.awaitReady();
      out().printf("Running %s at %s%n", name, listener.address());
      process.serve();
    }
    return 0;
  }
}
