package io.ontostream.tests.repositories;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.embedded.DataFolder;
import io.ontostream.events.Revision;
import io.ontostream.node.Listener;
import io.ontostream.node.Node;
import io.ontostream.node.Role;
import io.ontostream.repositories.Registration;
import io.ontostream.repositories.RepositoriesFile;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.runtime.Services;
import io.ontostream.worker.ModelSettings;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What {@code run repositories} starts for one repository, on the shared system. */
final class Following implements AutoCloseable {
  static final RunningSystem SYSTEM = RunningSystem.shared();
  static final String SECRET = "secret-of-the-hook";

  private record Project(String project, List<Revision> revisions, Revision documents) {}

  private final Services services = new Services();
  private final String project;
  private final URI address;

  Following(Path folder, Registration registration) throws IOException, InterruptedException {
    Listener listener = Listener.local();
    project = registration.project();
    address = listener.address();
    DataFolder data = services.add(new DataFolder(folder.resolve("data")));
    var site = new Node.Site(data, listener, "", "", List.of(registration));
    new Node(SYSTEM.cluster(), site, ModelSettings.NONE, services)
        .start(Set.of(Role.REPOSITORIES), List.of());
  }

  /** With a poll so rare that only a webhook causes a second fetch. */
  static Registration registration(Path folder, String project, String settings)
      throws IOException {
    String yaml =
        """
        dashboard: https://reviews.example
        repositories:
          - {project: %s, poll: 3600, webhook-secret-env: HOOK, %s}
        """
            .formatted(project, settings);
    Path file = Files.writeString(folder.resolve("repositories.yaml"), yaml);
    return RepositoriesFile.read(file, Map.of("HOOK", SECRET, "TOKEN", MockHost.TOKEN)).get(0);
  }

  int deliver(String name, String body, String... headers) {
    return SYSTEM.http("POST", address + "/hooks/" + name, body, headers).statusCode();
  }

  /** Sends a webhook as GitHub signs it. */
  int prompt() {
    String signature =
        "sha256=" + Hashing.hmacSha256(SECRET.getBytes(UTF_8)).hashString("{}", UTF_8);
    return deliver(project, "{}", "X-Hub-Signature-256", signature);
  }

  String metrics() {
    return SYSTEM.http("GET", address + "/metrics", "").body();
  }

  /** The ref's revisions, newest first. */
  List<Revision> revisions(String ref) throws IOException {
    return revisions().stream().filter(revision -> revision.getRef().equals(ref)).toList();
  }

  List<Revision> revisions() throws IOException {
    try {
      return gateway().call("GET", "", Project.class).revisions();
    } catch (Connection.RefusedException notYet) {
      return List.of();
    }
  }

  /** Sends a webhook, and waits until the commit is the ref's latest and is reviewed. */
  Revision reviewed(String ref, String commit) {
    prompt();
    return eventually()
        .until(
            () ->
                revisions(ref).stream()
                    .findFirst()
                    .filter(last -> last.getSource().equals(commit) && last.getReview() != null),
            Optional::isPresent)
        .orElseThrow();
  }

  void awaitRefs(String... refs) {
    prompt();
    eventually()
        .until(
            () -> Set.copyOf(revisions().stream().map(Revision::getRef).toList()),
            Set.of(refs)::equals);
  }

  /** The labels of the terms that the revision affected. */
  List<String> affected(Revision revision) throws IOException {
    return gateway().report(revision.getId()).getVerdicts().stream()
        .map(verdict -> verdict.getLabel())
        .toList();
  }

  private GatewayClient gateway() {
    return new GatewayClient(new Connection(SYSTEM.address(), null), project);
  }

  @Override
  public void close() {
    services.close();
  }
}
