package io.ontostream.gateway.dashboard;

import static io.ontostream.gateway.http.Parameters.PROJECT;
import static io.ontostream.gateway.http.Parameters.project;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import com.google.common.primitives.Longs;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Revision;
import io.ontostream.events.Severity;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.Grant;
import io.ontostream.gateway.access.Grant.Scope;
import io.ontostream.gateway.http.Parameters;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.NamingRules;
import io.ontostream.topology.tally.Ledger;
import io.ontostream.topology.tally.Shelf;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Projects, their revisions, and a revision's terms. */
public final class ProjectRoutes implements Routes {
  private static final int REVISIONS_IN_OVERVIEW = 40;
  private static final int MAX_PAGE = 200;

  /** The views may fill a quarter of the heap. */
  private static final long MAX_KILOBYTES = Runtime.getRuntime().maxMemory() / 4 / 1024;

  /** Revisions come newest first, those still under review before the closed ones. */
  private record Project(String project, List<Revision> revisions, @Nullable Revision documents) {}

  private final Projects projects;

  /** Keyed by the whole revision, whose review changes when a model amends it. */
  private final Cache<Revision, RevisionView> views =
      Caffeine.newBuilder()
          .maximumWeight(MAX_KILOBYTES)
          .weigher(
              (Revision revision, RevisionView view) ->
                  (int) Math.min(view.kilobytes(), MAX_KILOBYTES * 9 / 10))
          .expireAfterAccess(Duration.ofHours(1))
          .scheduler(Scheduler.systemScheduler())
          .build();

  public ProjectRoutes(Projects projects) {
    this.projects = projects;
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/api/projects", this::overview);
    routes.get(PROJECT, this::history);
    routes.get(PROJECT + "/revisions/{serial}", this::list);
    routes.get(PROJECT + "/revisions/{serial}/term", this::term);
  }

  private void overview(Context http) {
    Grant grant = Access.grant(http);
    http.json(
        projects.names().stream()
            .filter(name -> grant.allows(Scope.READ, name))
            .map(name -> describe(name, REVISIONS_IN_OVERVIEW))
            .toList());
  }

  private void history(Context http) {
    Project project = describe(project(http), Integer.MAX_VALUE);
    if (project.revisions().isEmpty() && project.documents() == null) {
      throw new NoSuchElementException("There is no project " + project.project() + ".");
    }
    http.json(project);
  }

  private Project describe(String name, int limit) {
    Ledger ledger = projects.ledger(name);
    Set<Long> closed = new HashSet<>();
    List<Revision> revisions =
        Stream.of(Shelf.CLOSED, Shelf.OPEN)
            .flatMap(shelf -> ledger.revisions(shelf).limit(limit))
            .filter(revision -> revision.getRevision() > 0 && closed.add(revision.getSerial()))
            .sorted(Comparator.comparing(Revision::getSerial).reversed())
            .toList();
    for (Revision revision : revisions) {
      if (revision.getReview() != null) {
        revision.getReview().setProblems(List.of());
        revision.getReview().setNewProblems(List.of());
      }
    }
    return new Project(name, revisions, ledger.revisions(Shelf.DOCUMENTS).findFirst().orElse(null));
  }

  private void list(Context http) {
    http.json(
        view(http)
            .list(
                requireNonNullElse(
                    Parameters.choice(http, "show", Row.Show.class), Row.Show.CHANGED),
                requireNonNullElse(http.queryParam("search"), ""),
                Parameters.choice(http, "severity", Severity.class),
                Parameters.number(http, "offset", 0),
                Math.min(MAX_PAGE, Parameters.number(http, "limit", 50))));
  }

  private void term(Context http) {
    http.json(
        view(http)
            .term(
                requireNonNullElse(http.queryParam("iri"), ""),
                Parameters.choice(http, "kind", EntityKind.class)));
  }

  private RevisionView view(Context http) {
    Ledger ledger = projects.ledger(project(http));
    String serial = http.pathParam("serial");
    Optional<Revision> revision =
        serial.equals("latest")
            ? ledger.history(NamingRules.DEFAULT_REF).filter(Revision::getUsable).findFirst()
            : Optional.ofNullable(Longs.tryParse(serial)).flatMap(ledger::closed);
    return views.get(
        revision.orElseThrow(
            () ->
                new NoSuchElementException(
                    "That revision is not reviewed yet, or no longer kept.")),
        closed -> new RevisionView(ledger, closed, lastView(closed.getProject())));
  }

  private @Nullable RevisionView lastView(String project) {
    return views.asMap().entrySet().stream()
        .filter(view -> view.getKey().getProject().equals(project))
        .max(Comparator.comparing(view -> view.getKey().getSerial()))
        .map(Map.Entry::getValue)
        .orElse(null);
  }
}
