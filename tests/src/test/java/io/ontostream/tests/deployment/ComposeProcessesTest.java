package io.ontostream.tests.deployment;

import static com.google.common.base.Verify.verify;
import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.ontostream.cli.output.Json;
import io.ontostream.embedded.FileSchemaRegistry;
import io.ontostream.embedded.RegistryRoutes;
import io.ontostream.gateway.WebServer;
import io.ontostream.node.Listener;
import io.ontostream.node.Role;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.models.MockModel;
import io.ontostream.tests.models.Pumps;
import io.ontostream.topology.runtime.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.common.Uuid;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The suite with no Docker engine. Kafka and every role, the profiles' too, run as processes on
 * loopback with the settings and commands that Compose resolves. Our own registry stands in for
 * Confluent's, and a mock for vLLM.
 */
@Tag("long")
class ComposeProcessesTest extends ComposeSuite {
  private static final List<String> ROLES =
      Arrays.stream(Role.values()).map(role -> role.name().toLowerCase(Locale.ROOT)).toList();

  /** Addresses and paths of the containers, each with what it is here. */
  private final Map<String, String> places = new LinkedHashMap<>();

  private final Map<String, Child> processes = new LinkedHashMap<>();
  private final Services standIns = new Services();
  private JsonNode compose;
  private Path workspace;

  @Override
  void up(Path workspace) throws Exception {
    this.workspace = workspace;
    compose = resolve();
    Path tokens = workspace.resolve("tokens.yaml");
    Files.writeString(tokens, compose.at("/configs/tokens/content").asText());
    places.put("/tokens.yaml", tokens.toString());
    places.put("0.0.0.0", "127.0.0.1");
    registerRepository();
    startStandIns();
    startKafka();
    for (String role : ROLES) {
      start(role);
    }
    for (String role : ROLES) {
      eventually().atMost(PATIENCE).untilAsserted(() -> assertRuns(role));
    }
  }

  @Override
  void down() {
    Lists.reverse(List.copyOf(processes.values())).forEach(Child::close);
    standIns.close();
  }

  @Override
  void kill(String service) {
    processes.remove(service).close();
  }

  @Override
  void start(String role) throws IOException {
    JsonNode service = compose.get("services").required(role);
    int port = role.equals("gateway") ? address("GATEWAY").getPort() : Listener.local().port();
    places.put("--port=8080", "--port=" + port);
    places.put("--data=/data", "--data=" + workspace.resolve(role));
    ProcessBuilder command =
        installation.ontostream(Streams.stream(service.get("command")).map(this::here).toList());
    for (var variable : service.get("environment").properties()) {
      command.environment().put(variable.getKey(), here(variable.getValue()));
    }
    processes.put(role, new Child(command, workspace));
  }

  @Test
  void aWorkerOfTheGpuProfileAmendsAReview() throws Exception {
    publish(Plant.save(folder, Pumps.UNREAD).toString(), "amended", "--wait");

    eventually()
        .untilAsserted(
            () ->
                assertThat(client("verdicts", "--project=amended").term("Pump").get("models"))
                    .extracting(JsonNode::asText)
                    .containsExactly(compose.at("/services/vllm/command/0").asText()));
  }

  @Test
  void theGitProfileReviewsARegisteredRepository() {
    eventually()
        .untilAsserted(
            () ->
                assertThat(client("verdicts", "--project=followed").out())
                    .contains("MISUSED_OPERATOR"));
  }

  /** As Compose does, it restarts a role that found the registry too slow to answer. */
  private void assertRuns(String role) throws IOException {
    Child child = processes.get(role);
    if (!child.process().isAlive()) {
      verify(
          child.output().contains("schema registry"), "The %s stopped: %s", role, child.output());
      start(role);
    }
    assertThat(child.output()).contains("Running " + role);
  }

  private void registerRepository() throws IOException, InterruptedException {
    Path origin = Files.createDirectory(workspace.resolve("origin"));
    Plant.save(origin, Plant.FAULTY);
    Programs.commit(origin);
    Path file = workspace.resolve("repositories.yaml");
    Files.writeString(file, "repositories: [{project: followed, url: origin}]");
    places.put("/repositories.yaml", file.toString());
  }

  private JsonNode resolve() throws IOException, InterruptedException {
    var command =
        new ProcessBuilder(
            "docker-compose", "--env-file=/dev/null", "--profile=*", "config", "--format=json");
    command.environment().putAll(variables);
    command.environment().put("MODEL_ANSWERS", "on");
    Assumptions.assumeTrue(
        Programs.run(new ProcessBuilder("sh", "-c", "command -v docker-compose")).status() == 0,
        "docker-compose is not on the PATH.");
    return Json.MAPPER.readTree(Programs.output(command));
  }

  private void startStandIns() throws IOException {
    var registry = new FileSchemaRegistry(workspace.resolve("schemas.json"));
    standIns.add(
        new WebServer(
            "127.0.0.1", address("REGISTRY").getPort(), List.of(new RegistryRoutes(registry))));
    places.put("http://schema-registry:8081", address("REGISTRY") + RegistryRoutes.PATH);
    var model = new MockModel();
    model.follows(call -> Pumps.readsGerman());
    standIns.add(model::close);
    places.put("http://vllm:8000/v1", model.url());
  }

  private void startKafka() throws IOException, InterruptedException {
    for (String port : List.of("19092", "9093")) {
      String address = "127.0.0.1:" + Listener.local().port();
      places.put("kafka:" + port, address);
      places.put("://:" + port, "://" + address);
    }
    places.put("://:9092", "://" + address("KAFKA").getAuthority());
    places.put("/var/lib/kafka/data", workspace.resolve("kafka").toString());
    var settings = new Properties();
    for (var variable : compose.at("/services/kafka/environment").properties()) {
      String name = variable.getKey().substring("KAFKA_".length());
      settings.put(name.toLowerCase(Locale.ROOT).replace('_', '.'), here(variable.getValue()));
    }
    Path file = workspace.resolve("kafka.properties");
    try (var writer = Files.newBufferedWriter(file)) {
      settings.store(writer, null);
    }
    String cluster = "--cluster-id=" + Uuid.randomUuid();
    Programs.output(java("kafka.tools.StorageTool", "format", cluster, "--config=" + file));
    processes.put("kafka", new Child(java("kafka.Kafka", file.toString()), workspace));
  }

  private ProcessBuilder java(String... arguments) {
    List<String> command =
        new ArrayList<>(List.of(Child.JAVA, "-Xmx1g", "-cp", installation.home() + "/lib/*"));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  private String here(JsonNode setting) {
    String text = setting.asText();
    for (var place : places.entrySet()) {
      text = text.replace(place.getKey(), place.getValue());
    }
    return text;
  }
}
