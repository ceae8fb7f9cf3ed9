package io.ontostream.gateway;

import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.gateway.dashboard.PageRoutes;
import io.ontostream.gateway.dashboard.ProjectRoutes;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.live.ActivityRoutes;
import io.ontostream.gateway.live.SubscriptionRoutes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Services;
import java.util.List;

/** Wires the gateway. It stores nothing of its own, so any number can run. */
public final class Gateway {
  private Gateway() {}

  /** Starts its parts in {@code services}, and returns its routes. */
  public static List<Routes> start(
      Cluster cluster, Projects projects, MeterRegistry meters, Services services) {
    Sender sender = services.add(new Sender(cluster));
    Asker asker = new Asker(cluster, sender, projects, services);
    return List.of(
        new CommitRoutes(sender, projects),
        new QuestionRoutes(asker),
        new GapRoutes(cluster, sender),
        new DeadLetterRoutes(cluster, sender),
        new ProjectRoutes(projects),
        new SubscriptionRoutes(cluster),
        new ActivityRoutes(projects),
        new VerifyRoutes(),
        services.add(new LagRoutes(cluster, meters)),
        new OpenApi(),
        new PageRoutes());
  }
}
