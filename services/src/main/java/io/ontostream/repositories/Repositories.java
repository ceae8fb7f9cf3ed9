package io.ontostream.repositories;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.UnauthorizedResponse;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.gateway.Sender;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.repositories.hosts.Delivery;
import io.ontostream.repositories.hosts.Secret;
import io.ontostream.topology.runtime.Services;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Starts following the registered repositories, and takes their webhooks. */
public final class Repositories implements Routes {
  private record Hook(Secret secret, Rounds rounds) {}

  private final Map<String, Hook> hooks = new HashMap<>();

  /** The clones are kept in {@code folder}. Whatever is started joins {@code services}. */
  public Repositories(
      List<Registration> registrations,
      Path folder,
      Sender sender,
      Projects projects,
      MeterRegistry meters,
      Services services)
      throws IOException {
    for (Registration registration : registrations) {
      String project = registration.project();
      var tracker =
          new Tracker(
              registration,
              folder.resolve(project + ".git"),
              sender,
              projects,
              new Attempts(project, meters));
      Rounds rounds = services.add(new Rounds(registration, tracker, projects));
      if (registration.webhookSecret() != null) {
        hooks.put(project, new Hook(registration.webhookSecret(), rounds));
      }
    }
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.post("/hooks/{project}", this::receive);
  }

  /** A prompt need not be durable, because every start begins with a fetch. */
  private void receive(Context http) {
    Hook hook = hooks.get(http.pathParam("project"));
    var delivery = new Delivery(http::header, http.bodyAsBytes());
    if (hook == null || !delivery.isSignedWith(hook.secret())) {
      throw new UnauthorizedResponse(
          "The signature is wrong, or no repository of that name has a webhook secret.");
    }
    hook.rounds().prompt();
    http.json(Map.of("fetching", true));
  }
}
