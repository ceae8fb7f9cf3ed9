package io.ontostream.gateway.dashboard;

import static io.ontostream.gateway.http.Parameters.PROJECT;
import static io.ontostream.gateway.http.Parameters.project;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.ontostream.events.Revision;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.Grant;
import io.ontostream.gateway.access.Grant.Scope;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.NamingRules;
import io.ontostream.topology.tally.Ledger;
import io.ontostream.topology.tally.Shelf;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Projects and their commits. */
public record ProjectRoutes(Projects projects) implements Routes {
  private static final int REVISIONS_IN_OVERVIEW = 40;

  /**
   * Revisions come newest first, those still under review before the closed ones.
   *
   * @param bases what they were compared with, by serial
   */
  private record Project(
      String project,
      List<Revision> revisions,
      Map<Long, Base> bases,
      @Nullable Revision documents) {}

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/api/projects", this::overview);
    routes.get("/api/askable", http -> http.json(allowed(http, Scope.ASK).toList()));
    routes.get(PROJECT, this::history);
  }

  private Stream<String> allowed(Context http, Scope scope) {
    Grant grant = Access.grant(http);
    return projects.names().stream().filter(name -> grant.allows(scope, name));
  }

  private void overview(Context http) {
    http.json(
        allowed(http, Scope.READ).map(name -> describe(name, REVISIONS_IN_OVERVIEW)).toList());
  }

  private void history(Context http) {
    Project project = describe(project(http), Integer.MAX_VALUE);
    if (project.revisions().isEmpty() && project.documents() == null) {
      throw new NoSuchElementException("There is no project " + project.project() + ".");
    }
    http.json(project);
  }

  /** The limit is for main and for the other branches apart, so a busy branch cannot hide main. */
  private Project describe(String name, int limit) {
    Ledger ledger = projects.ledger(name);
    // Read first, so that a revision which closes meanwhile is on one of the two lists.
    List<Revision> open = ledger.revisions(Shelf.OPEN).limit(limit).toList();
    Map<Long, Base> bases = new HashMap<>();
    Map<Long, Revision> revisions = new TreeMap<>(Comparator.reverseOrder());
    Multiset<Boolean> listed = HashMultiset.create();
    for (Revision closed : ledger.revisions(Shelf.CLOSED).toList()) {
      bases.put(closed.getSerial(), Base.of(closed));
      if (isCommit(closed)
          && listed.add(closed.getRef().equals(NamingRules.DEFAULT_REF), 1) < limit) {
        revisions.put(closed.getSerial(), withoutProblems(closed));
      }
    }
    open.stream()
        .filter(ProjectRoutes::isCommit)
        .forEach(revision -> revisions.putIfAbsent(revision.getSerial(), revision));
    bases.keySet().retainAll(revisions.values().stream().map(Revision::getBase).toList());
    return new Project(
        name,
        List.copyOf(revisions.values()),
        bases,
        ledger.revisions(Shelf.DOCUMENTS).findFirst().orElse(null));
  }

  private static boolean isCommit(Revision revision) {
    return revision.getRevision() > 0 && !NamingRules.isBase(revision.getRef());
  }

  private static Revision withoutProblems(Revision closed) {
    closed.getReview().setProblems(List.of());
    closed.getReview().setNewProblems(List.of());
    return closed;
  }
}
