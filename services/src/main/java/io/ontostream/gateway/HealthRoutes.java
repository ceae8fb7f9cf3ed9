package io.ontostream.gateway;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ServiceUnavailableResponse;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.ProjectLabels;
import io.ontostream.gateway.http.Routes;
import io.ontostream.topology.runtime.Service;
import java.util.Map;

/** What every process tells its supervisor and Prometheus. */
public record HealthRoutes(
    Service process,
    PrometheusMeterRegistry meters,
    String bootstrapServers,
    String schemaRegistryUrl)
    implements Routes {

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(
        "/health/live",
        http -> {
          require(process.isAlive(), "A part of this process has stopped. Restart it.");
          http.json(Map.of("status", "alive"));
        });
    routes.get(
        "/health/ready",
        http -> {
          require(process.isReady(), process.whyNotReady());
          http.json(
              Map.of("bootstrapServers", bootstrapServers, "schemaRegistryUrl", schemaRegistryUrl));
        });
    var labels = new ProjectLabels();
    routes.get(
        "/metrics",
        http ->
            http.contentType("text/plain; version=0.0.4; charset=utf-8")
                .result(labels.shownTo(Access.grant(http), meters.scrape())));
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new ServiceUnavailableResponse(otherwise);
    }
  }
}
