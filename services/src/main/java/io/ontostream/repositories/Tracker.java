package io.ontostream.repositories;

import io.ontostream.events.Revision;
import io.ontostream.gateway.Sender;
import io.ontostream.gateway.state.Projects;
import io.ontostream.repositories.hosts.Host;
import io.ontostream.repositories.hosts.PullRequest;
import io.ontostream.topology.tally.Ledger;
import io.ontostream.topology.tally.Shelf;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one project level with its repository. Each round compares how things are with how they
 * should be, so it does not matter which webhooks arrive, how often or in what order.
 */
final class Tracker implements AutoCloseable {
  private record Fetched(Clone.Tips tips, List<PullRequest> pullRequests) {}

  private final Registration registration;
  private final Projects projects;
  private final Attempts attempts;
  private final Clone clone;
  private final Journal journal;
  private final Outbox outbox;
  private final @Nullable Reporter reporter;
  private @Nullable Fetched fetched;
  private List<Line> lines = List.of();

  /** After a failure the host is left alone until the next fetch. */
  private boolean hostAnswers;

  Tracker(
      Registration registration, Path folder, Sender sender, Projects projects, Attempts attempts)
      throws IOException {
    this.registration = registration;
    this.projects = projects;
    this.attempts = attempts;
    this.clone = new Clone(registration, folder);
    // Inside the clone, because it is worth nothing without the commits that it names.
    this.journal = Journal.open(folder.resolve("ontostream.json"));
    this.outbox = new Outbox(registration.project(), journal, clone.history(), sender);
    Host.Account account = registration.account();
    if (account == null) {
      journal.pullRequests = List.of();
    }
    this.reporter =
        account == null
            ? null
            : new Reporter(registration, journal, clone.history(), account.connect());
  }

  /** Learns how the repository stands. */
  void fetch() throws InterruptedException {
    Reporter toHost = reporter;
    hostAnswers =
        toHost != null
            && attempts.run("list", () -> journal.pullRequests = toHost.host().openPullRequests());
    attempts.run(Attempts.FETCH, this::fetchLines);
  }

  /** Publishes what is new since the last fetch, and reports what has closed. */
  void catchUp() throws InterruptedException {
    Ledger ledger = projects.ledger(registration.project());
    Map<String, Revision> closed = new LinkedHashMap<>();
    ledger.revisions(Shelf.CLOSED).forEach(each -> closed.putIfAbsent(each.getId(), each));
    attempts.run(
        "publish",
        () -> {
          settle(closed, ledger);
          publish(closed);
        });
    Reporter toHost = reporter;
    if (toHost != null && hostAnswers) {
      hostAnswers =
          attempts.run(
              "status",
              () -> {
                toHost.joinPipelines(lines, closed, ledger);
                toHost.postStatuses();
              });
      if (!lines.isEmpty()) {
        attempts.run("comment", () -> toHost.postComments(lines, closed, ledger));
      }
    }
  }

  /** How much longer the host has asked not to be called. */
  Duration pause() {
    return reporter == null ? Duration.ZERO : reporter.host().pause();
  }

  private void fetchLines() throws IOException {
    List<PullRequest> pulls = journal.pullRequests;
    var now = new Fetched(clone.fetch(pulls.stream().map(PullRequest::headRef).toList()), pulls);
    if (!now.equals(fetched)) {
      var choice = new Lines(clone.history(), now.tips());
      String main = choice.mainBranch(registration, journal.mainBranch);
      lines = choice.choose(main, pulls);
      journal.mainBranch = main;
      fetched = now;
    }
  }

  /** Reviews close in order, so one that a later one has overtaken was deleted. */
  private void settle(Map<String, Revision> closed, Ledger ledger) throws IOException {
    while (journal.unreviewed.stream().anyMatch(each -> closed.containsKey(each.id()))) {
      Publication first = journal.unreviewed.get(0);
      Revision revision = closed.get(first.id());
      if (revision != null && reporter != null) {
        reporter.closed(first, revision, ledger);
      }
      journal.unreviewed.remove(0);
    }
  }

  private void publish(Map<String, Revision> closed) throws IOException, InterruptedException {
    if (!lines.isEmpty()) {
      new Planner(journal, clone.history(), closed).plan(lines);
    }
    while (!journal.unsent.isEmpty()) {
      Publication sent = outbox.sendNext();
      if (reporter != null) {
        reporter.sent(sent);
      }
    }
    journal.save();
  }

  @Override
  public void close() {
    clone.close();
  }
}
