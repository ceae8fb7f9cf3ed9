package io.ontostream.gateway;

import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.events.Knowledge;
import io.ontostream.gateway.dashboard.PageRoutes;
import io.ontostream.gateway.dashboard.ProjectRoutes;
import io.ontostream.gateway.dashboard.RevisionRoutes;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.live.ActivityRoutes;
import io.ontostream.gateway.live.SubscriptionRoutes;
import io.ontostream.gateway.manuals.ManualRoutes;
import io.ontostream.gateway.state.Answers;
import io.ontostream.gateway.state.Projects;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.TopicCopy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Wires the gateway. What it stores is a copy of topics, so any number can run. */
public final class Gateway {
  private Gateway() {}

  /** Starts its parts in {@code services}, and returns its routes. */
  public static List<Routes> start(
      Cluster cluster,
      Projects projects,
      TopicCopy<Knowledge> knowledge,
      Path stateFolder,
      MeterRegistry meters,
      Services services)
      throws IOException {
    Sender sender = services.add(new Sender(cluster));
    var answers = new Answers(cluster, stateFolder, services);
    return List.of(
        new CommitRoutes(sender, projects),
        new QuestionRoutes(new Asker(cluster.catalogue(), sender, projects, answers)),
        new GapRoutes(
            cluster.catalogue(),
            sender,
            projects,
            answers,
            new Rechecks(cluster.catalogue(), sender, answers)),
        new DeadLetterRoutes(cluster, projects),
        new ProjectRoutes(projects),
        new RevisionRoutes(projects),
        new ManualRoutes(knowledge),
        new SubscriptionRoutes(cluster, projects),
        new ActivityRoutes(projects),
        new VerifyRoutes(),
        services.add(new LagRoutes(cluster, meters)),
        new OpenApi(),
        new PageRoutes());
  }
}
