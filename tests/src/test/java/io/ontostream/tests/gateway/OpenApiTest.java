package io.ontostream.tests.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.Javalin;
import io.ontostream.cli.output.Json;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.http.Routes;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.runtime.Services;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class OpenApiTest {
  private final RunningSystem system = RunningSystem.shared();

  @Test
  void describesExactlyTheRoutesThatTheApiHas() throws IOException {
    JsonNode document = Json.MAPPER.readTree(system.http("GET", "/openapi.json", "").body());
    Set<String> described = new TreeSet<>();
    for (var path : document.get("paths").properties()) {
      path.getValue().properties().stream()
          .filter(method -> !method.getKey().equals("parameters"))
          .forEach(method -> described.add(method.getKey() + " " + path.getKey()));
    }

    assertThat(routes())
        .filteredOn(route -> route.contains(" /api/"))
        .containsExactlyElementsOf(
            described.stream().filter(route -> route.contains(" /api/")).toList());
    assertThat(document.findValuesAsText("$ref"))
        .allSatisfy(
            reference ->
                assertThat(document.at(reference.substring(1))).as(reference).isNotEmpty());
  }

  private Set<String> routes() throws IOException {
    Set<String> routes = new TreeSet<>();
    try (var services = new Services()) {
      List<Routes> gateway = system.gateway(services);
      Javalin.create(
          config -> {
            config.events.handlerAdded(
                added -> {
                  if (added.getHttpMethod().isHttpMethod()) {
                    String path = added.getPath().replace('<', '{').replace('>', '}');
                    routes.add(added.getHttpMethod().name().toLowerCase(Locale.ROOT) + " " + path);
                  }
                });
            new Access(null, true).addTo(config.routes);
            gateway.forEach(group -> group.addTo(config.routes));
          });
    }
    return routes;
  }
}
