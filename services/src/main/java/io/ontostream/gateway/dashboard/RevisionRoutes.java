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
import io.ontostream.gateway.http.Parameters;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.NamingRules;
import io.ontostream.topology.tally.Ledger;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One revision: its terms as a list, and each on a page. */
public final class RevisionRoutes implements Routes {
  private static final int MAX_PAGE = 200;

  /** The views may fill a quarter of the heap. */
  private static final long MAX_KILOBYTES = Runtime.getRuntime().maxMemory() / 4 / 1024;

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

  public RevisionRoutes(Projects projects) {
    this.projects = projects;
    // An amendment may leave every count as it was. Only views that are built are looked at, since
    // this runs on the ledger's thread, which must not wait for one.
    var unused =
        projects.subscribe(
            moved -> {
              if (views.getIfPresent(moved) != null) {
                views.invalidate(moved);
              }
            });
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(PROJECT + "/revisions/{serial}", this::list);
    routes.get(PROJECT + "/revisions/{serial}/term", this::term);
    routes.get(PROJECT + "/revisions/{serial}/questions", this::questions);
  }

  private void list(Context http) {
    var filter =
        new Filter(
            requireNonNullElse(Parameters.choice(http, "show", Show.class), Show.CHANGED),
            requireNonNullElse(http.queryParam("search"), ""),
            requireNonNullElse(Parameters.choice(http, "severity", Severity.class), Severity.NOTE));
    int offset = Parameters.number(http, "offset", 0);
    int limit = Math.min(MAX_PAGE, Parameters.number(http, "limit", 50));
    Ledger ledger = projects.ledger(project(http));
    Revision revision = revision(http, ledger);
    Base base = ledger.closed(revision.getBase()).map(Base::of).orElse(null);
    http.json(
        ledger.isWhole(revision)
            ? view(ledger, revision).list(base, filter, offset, limit)
            : Listing.ofTheReviewAlone(revision, base));
  }

  private void term(Context http) {
    http.json(
        view(http)
            .term(
                requireNonNullElse(http.queryParam("iri"), ""),
                Parameters.choice(http, "kind", EntityKind.class)));
  }

  private void questions(Context http) {
    http.json(
        Optional.ofNullable(view(http).suite())
            .orElseThrow(
                () -> new NoSuchElementException("That revision has no accepted questions.")));
  }

  private static Revision revision(Context http, Ledger ledger) {
    String serial = http.pathParam("serial");
    Optional<Revision> revision =
        serial.equals("latest")
            ? ledger.history(NamingRules.DEFAULT_REF).filter(Revision::getUsable).findFirst()
            : Optional.ofNullable(Longs.tryParse(serial)).flatMap(ledger::closed);
    return revision.orElseThrow(
        () ->
            new NoSuchElementException(
                ledger.exists()
                    ? "That revision is not reviewed yet, or no longer kept."
                    : "There is no project " + project(http) + "."));
  }

  private RevisionView view(Context http) {
    Ledger ledger = projects.ledger(project(http));
    Revision revision = revision(http, ledger);
    if (!ledger.isWhole(revision)) {
      throw Ledger.released();
    }
    return view(ledger, revision);
  }

  private RevisionView view(Ledger ledger, Revision revision) {
    return views.get(
        revision, closed -> new RevisionView(ledger, closed, lastView(closed.getProject())));
  }

  private @Nullable RevisionView lastView(String project) {
    return views.asMap().entrySet().stream()
        .filter(view -> view.getKey().getProject().equals(project))
        .max(Comparator.comparing(view -> view.getKey().getSerial()))
        .map(Map.Entry::getValue)
        .orElse(null);
  }
}
