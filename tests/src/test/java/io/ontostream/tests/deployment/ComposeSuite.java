package io.ontostream.tests.deployment;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.common.collect.ObjectArrays;
import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.events.Answer;
import io.ontostream.node.Listener;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** What the services of docker-compose.yml must do together, however they are run. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ComposeSuite {
  /** For a dozen JVMs that start at once. */
  static final Duration PATIENCE = Duration.ofMinutes(10);

  /** What a user would put in .env. */
  final Map<String, String> variables = new HashMap<>();

  Installation installation;
  @TempDir Path folder;

  /** Returns once every service is ready. */
  abstract void up(Path workspace) throws Exception;

  abstract void down();

  /** Ends a service as {@code kill -9} does. */
  abstract void kill(String service);

  abstract void start(String service) throws IOException;

  /** After a failure the workspace stays, with the log of each process. */
  @BeforeAll
  void deploy(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path workspace) throws Exception {
    variables.put("ONTOSTREAM_TOKEN", UUID.randomUUID().toString());
    variables.put("GRAFANA_PASSWORD", UUID.randomUUID().toString());
    for (String service : List.of("GATEWAY", "KAFKA", "REGISTRY", "PROMETHEUS", "GRAFANA")) {
      variables.put(service + "_PORT", Integer.toString(Listener.local().port()));
    }
    installation = Installation.in(workspace.resolve("installation"));
    up(workspace);
  }

  @AfterAll
  void takeDown() {
    down();
  }

  @Test
  void reviewsACommitAsCheckDoes() throws Exception {
    Run published = publish("examples/plant-faulty", "faulty", "--wait");

    assertThat(published.status()).as(published.err()).isEqualTo(1);
    assertThat(client("verdicts", "--project=faulty").content())
        .isEqualTo(Run.of("check", "examples/plant-faulty", "--format=json").content());
  }

  @Test
  void answersFromTheManuals() throws Exception {
    publish("examples/plant", "manuals", "--documents=examples/manuals", "--wait");

    Answer answer =
        new GatewayClient(new Connection(address("GATEWAY"), token()), "manuals")
            .ask("why is the filter's differential pressure high?");

    assertThat(answer.getSources()).isNotEmpty();
  }

  @Test
  void reviewsWhatWasPublishedWhileAProcessorWasDead() throws Exception {
    Path file = Plant.save(folder, Plant.FAULTY);
    kill("tally");
    Run receipt = publish(file.toString(), "patient");
    start("tally");

    assertThat(receipt.status()).as(receipt.err()).isZero();
    var expected = Run.of("check", file, "--format=json").content();
    eventually()
        .atMost(PATIENCE)
        .untilAsserted(
            () ->
                assertThat(client("verdicts", "--project=patient").content()).isEqualTo(expected));
  }

  @Test
  void refusesACallerWithNoToken() {
    var stranger = new Connection(address("GATEWAY"), null);

    assertThatExceptionOfType(Connection.RefusedException.class)
        .isThrownBy(() -> stranger.call("GET", "/api/projects", Object.class))
        .extracting(Connection.RefusedException::status)
        .isEqualTo(401);
  }

  /** Where a service is published. */
  URI address(String service) {
    return URI.create("http://127.0.0.1:" + variables.get(service + "_PORT"));
  }

  Run publish(String path, String project, String... options) throws Exception {
    return client(
        ObjectArrays.concat(
            new String[] {"publish", path, "--project=" + project}, options, String.class));
  }

  /** In a process of its own, because it takes the token from the environment. */
  Run client(String... arguments) throws IOException, InterruptedException {
    ProcessBuilder command = installation.ontostream(List.of(arguments));
    command.command().addAll(List.of("--format=json", "--server=" + address("GATEWAY")));
    command.environment().put("ONTOSTREAM_TOKEN", token());
    return Programs.run(command);
  }

  private String token() {
    return variables.get("ONTOSTREAM_TOKEN");
  }
}
