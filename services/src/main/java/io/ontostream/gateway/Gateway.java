package io.ontostream.gateway;

import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Services;
import java.util.List;

/** Wires the gateway. It stores nothing of its own, so any number can run. */
public final class Gateway {
  private Gateway() {}

  /** Starts its parts in {@code services}, and returns its routes. */
  public static List<Routes> start(Cluster cluster, Services services) {
    Sender sender = services.add(new Sender(cluster));
    Projects projects = services.add(new Projects(cluster));
    Asker asker = services.add(new Asker(cluster, sender, projects));
    return List.of(
        new CommitRoutes(sender, projects),
        new QuestionRoutes(asker),
        new GapRoutes(cluster, sender),
        new DeadLetterRoutes(cluster, sender));
  }
}
