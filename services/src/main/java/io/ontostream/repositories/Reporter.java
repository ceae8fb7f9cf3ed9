package io.ontostream.repositories;

import io.ontostream.events.Revision;
import io.ontostream.repositories.hosts.CommitStatus;
import io.ontostream.repositories.hosts.Host;
import io.ontostream.repositories.hosts.HostRefusal;
import io.ontostream.repositories.hosts.PullRequest;
import io.ontostream.topology.tally.Ledger;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells a repository's host what the reviews came to. */
record Reporter(Registration registration, Journal journal, History history, Host host) {
  private static final Logger LOG = LoggerFactory.getLogger(Reporter.class);

  /** Past this, a long outage of the host costs the oldest statuses. */
  private static final int MOST_UNPOSTED = 1000;

  void sent(Publication publication) {
    String commit = publication.commit();
    if (commit != null && publication.branch() != null) {
      owe(
          new CommitStatus(
              commit, publication.branch(), CommitStatus.State.PENDING, "Under review.", null));
    }
  }

  void closed(Publication publication, Revision revision, Ledger ledger) throws IOException {
    if (publication.branch() != null) {
      owe(
          new Outcome(registration, ledger, history, publication, revision)
              .status(publication.branch()));
    }
  }

  /** A pipeline may start after the review has closed, as when the request is opened later. */
  void joinPipelines(List<Line> lines, Map<String, Revision> closed, Ledger ledger)
      throws IOException {
    journal
        .joined
        .keySet()
        .retainAll(journal.pullRequests.stream().map(PullRequest::number).toList());
    for (Line line : lines) {
      Publication head = journal.heads.get(line.ref());
      Revision revision = head == null ? null : closed.get(head.id());
      long pipeline = request(line.branch()).map(PullRequest::pipeline).orElse(0L);
      if (head != null
          && revision != null
          && line.pullRequest() != null
          && pipeline != 0
          && pipeline != journal.joined.getOrDefault(line.pullRequest(), 0L)) {
        closed(head, revision, ledger);
        journal.joined.put(line.pullRequest(), pipeline);
      }
    }
  }

  void postStatuses() throws IOException, InterruptedException {
    for (CommitStatus status : List.copyOf(journal.unposted.values())) {
      try {
        host.post(status, request(status.branch()).orElse(null));
      } catch (HostRefusal e) {
        // Such as a protected branch or a fork that the token has no right to, or a commit that
        // was force-pushed away. It must not hold up the statuses behind it.
        if (!e.isFinal()) {
          throw e;
        }
        LOG.warn("{}: a status was refused. {}", registration.project(), e.getMessage());
      }
      journal.unposted.remove(status.commit());
      journal.save();
    }
  }

  /** A pull request that refuses its comment, such as a locked one, does not hold up the rest. */
  void postComments(List<Line> lines, Map<String, Revision> closed, Ledger ledger)
      throws IOException, InterruptedException {
    journal.commented.keySet().retainAll(lines.stream().map(Line::pullRequest).toList());
    HostRefusal refusal = null;
    for (Line line : lines) {
      Publication head = journal.heads.get(line.ref());
      Revision revision = head == null ? null : closed.get(head.id());
      if (line.pullRequest() == null || head == null || revision == null) {
        continue;
      }
      // A model's result may amend a closed review.
      String review = head.id() + " " + revision.getReview().getCounts();
      if (!review.equals(journal.commented.get(line.pullRequest()))) {
        try {
          comment(line.pullRequest(), new Outcome(registration, ledger, history, head, revision));
          journal.commented.put(line.pullRequest(), review);
          journal.save();
        } catch (HostRefusal e) {
          refusal = e;
        }
      }
    }
    if (refusal != null) {
      throw refusal;
    }
  }

  /** The comment is found on the host, so not even a lost journal causes a second one. */
  private void comment(int pullRequest, Outcome outcome) throws IOException, InterruptedException {
    String mark = "<!-- ontostream " + registration.project() + " -->";
    String text = (mark + "\n" + outcome.comment()).strip();
    Optional<Host.Comment> earlier =
        host.ownComments(pullRequest).stream()
            .filter(comment -> comment.text().startsWith(mark))
            .findFirst();
    if (earlier.isEmpty() && !outcome.isQuiet()) {
      host.addComment(pullRequest, text);
    } else if (earlier.isPresent() && !earlier.get().text().equals(text)) {
      host.replaceComment(pullRequest, new Host.Comment(earlier.get().id(), text));
    }
  }

  private Optional<PullRequest> request(String branch) {
    return journal.pullRequests.stream().filter(request -> request.isOn(branch)).findFirst();
  }

  private void owe(CommitStatus status) {
    journal.unposted.put(status.commit(), status);
    if (journal.unposted.size() > MOST_UNPOSTED) {
      journal.unposted.remove(journal.unposted.keySet().iterator().next());
    }
  }
}
