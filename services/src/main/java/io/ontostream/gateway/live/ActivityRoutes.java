package io.ontostream.gateway.live;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.Grant;
import io.ontostream.gateway.access.Grant.Scope;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells an open dashboard which projects to read again. It has no history to resume. */
public record ActivityRoutes(Projects projects) implements Routes {
  private static final Logger LOG = LoggerFactory.getLogger(ActivityRoutes.class);

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/api/activity", this::follow);
  }

  private void follow(Context http) {
    Grant grant = Access.grant(http);
    // A set of names, so that a slow browser costs no more than one entry for each project.
    Set<String> touched = ConcurrentHashMap.newKeySet();
    var news = new Semaphore(0);
    Runnable unsubscribe =
        projects.watch(
            project -> {
              if (grant.allows(Scope.READ, project) && touched.add(project)) {
                news.release();
              }
            });
    try (var stream = new EventStream(http)) {
      while (true) {
        stream.flush();
        if (news.tryAcquire(EventStream.HEARTBEAT.toMillis(), TimeUnit.MILLISECONDS)) {
          String project = touched.iterator().next();
          touched.remove(project);
          stream.event("activity", Map.of("project", project));
        } else {
          // A browser hides comments from its scripts, which must tell quiet from a dead server.
          stream.event("heartbeat", Map.of());
        }
      }
    } catch (IOException | InterruptedException gone) {
      LOG.debug("A dashboard left", gone);
    } finally {
      unsubscribe.run();
    }
  }
}
