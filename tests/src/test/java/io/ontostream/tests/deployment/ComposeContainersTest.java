package io.ontostream.tests.deployment;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.client.Connection;
import io.ontostream.node.Role;
import java.io.File;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.ComposeContainer;
import org.testcontainers.containers.wait.strategy.Wait;

/** The suite on the images that docker-compose.yml builds and names. It needs a Docker engine. */
@Tag("containers")
class ComposeContainersTest extends ComposeSuite {
  private static final List<String> ROLES =
      Arrays.stream(Role.values())
          .filter(role -> !role.needsModel() && role != Role.REPOSITORIES)
          .map(role -> role.name().toLowerCase(Locale.ROOT))
          .toList();

  private ComposeContainer compose;

  @Override
  void up(Path workspace) {
    compose =
        new ComposeContainer(new File("docker-compose.yml"))
            .withEnv(variables)
            .withBuild(true)
            // Testcontainers would pull the gpu profile's image too. Compose pulls what it needs.
            .withPull(false)
            .withStartupTimeout(PATIENCE);
    for (String role : ROLES) {
      compose.waitingFor(role, Wait.forHealthcheck().withStartupTimeout(PATIENCE));
    }
    compose.start();
  }

  @Override
  void down() {
    compose.stop();
  }

  @Override
  void kill(String service) {
    DockerClientFactory.lazyClient().killContainerCmd(container(service)).exec();
  }

  @Override
  void start(String service) {
    DockerClientFactory.lazyClient().startContainerCmd(container(service)).exec();
  }

  @Test
  void prometheusScrapesEveryRole() {
    var prometheus = new Connection(address("PROMETHEUS"), null);
    String query = "/api/v1/query?query=" + URLEncoder.encode("ontostream_ready == 1", UTF_8);

    eventually()
        .untilAsserted(
            () ->
                assertThat(prometheus.call("GET", query, JsonNode.class).findValuesAsText("role"))
                    .containsAll(ROLES));
  }

  @Test
  void grafanaHasTheDashboard() {
    String admin = "admin:" + variables.get("GRAFANA_PASSWORD");
    HttpRequest request =
        HttpRequest.newBuilder(address("GRAFANA").resolve("/api/dashboards/uid/ontostream"))
            .header(
                "Authorization",
                "Basic " + Base64.getEncoder().encodeToString(admin.getBytes(UTF_8)))
            .build();
    HttpClient http = HttpClient.newHttpClient();

    eventually()
        .ignoreExceptions()
        .untilAsserted(
            () ->
                assertThat(http.send(request, HttpResponse.BodyHandlers.ofString()).body())
                    .contains("ontostream_ready"));
  }

  private String container(String service) {
    return compose.getContainerByServiceName(service).orElseThrow().getContainerId();
  }
}
