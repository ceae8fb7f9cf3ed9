package io.ontostream.repositories.hosts;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** GitHub's REST API, on github.com or an Enterprise Server. */
final class GitHub implements Host {
  private final HostApi api;
  private final String repository;

  GitHub(Account account) {
    this.api = new HostApi(account);
    this.repository = "/repos/" + account.name();
  }

  @Override
  public Duration pause() {
    return api.pause();
  }

  @Override
  public List<PullRequest> openPullRequests() throws IOException, InterruptedException {
    return api.list(repository + "/pulls?state=open").stream().map(GitHub::pullRequest).toList();
  }

  private static PullRequest pullRequest(JsonNode pull) {
    int number = pull.path("number").asInt();
    boolean fromFork = !pull.at("/head/repo/id").equals(pull.at("/base/repo/id"));
    return new PullRequest(
        number,
        "refs/pull/" + number + "/head",
        fromFork ? null : pull.at("/head/ref").asText(),
        pull.at("/base/ref").asText(),
        0);
  }

  @Override
  public void post(CommitStatus status, @Nullable PullRequest request)
      throws IOException, InterruptedException {
    String state = status.state().name().toLowerCase(Locale.ROOT);
    api.send(
        "POST",
        repository + "/statuses/" + status.commit(),
        status.fields(Map.of("state", state, "context", CommitStatus.NAME)));
  }

  @Override
  public List<Comment> ownComments(int pullRequest) throws IOException, InterruptedException {
    return api.ownComments(comments(pullRequest), "user");
  }

  @Override
  public void addComment(int pullRequest, String text) throws IOException, InterruptedException {
    api.send("POST", comments(pullRequest), Map.of("body", text));
  }

  @Override
  public void replaceComment(int pullRequest, Comment comment)
      throws IOException, InterruptedException {
    api.send(
        "PATCH", repository + "/issues/comments/" + comment.id(), Map.of("body", comment.text()));
  }

  private String comments(int pullRequest) {
    return repository + "/issues/" + pullRequest + "/comments";
  }
}
