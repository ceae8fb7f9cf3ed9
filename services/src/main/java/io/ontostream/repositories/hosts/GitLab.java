package io.ontostream.repositories.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;

/** GitLab's REST API, version 4. */
final class GitLab implements Host {
  private final HostApi api;
  private final String project;

  GitLab(Account account) {
    this.api = new HostApi(account);
    this.project = "/projects/" + URLEncoder.encode(account.name(), UTF_8);
  }

  @Override
  public List<PullRequest> openPullRequests() throws IOException, InterruptedException {
    return api.list(project + "/merge_requests?state=opened").stream()
        .map(GitLab::pullRequest)
        .toList();
  }

  private static PullRequest pullRequest(JsonNode request) {
    int number = request.path("iid").asInt();
    boolean fromFork = !request.path("source_project_id").equals(request.path("target_project_id"));
    return new PullRequest(
        number,
        "refs/merge-requests/" + number + "/head",
        fromFork ? null : request.path("source_branch").asText(),
        request.path("target_branch").asText());
  }

  @Override
  public void post(CommitStatus status) throws IOException, InterruptedException {
    String state =
        switch (status.state()) {
          case PENDING -> "running";
          case SUCCESS -> "success";
          case FAILURE, ERROR -> "failed";
        };
    api.send(
        "POST",
        project + "/statuses/" + status.commit(),
        status.fields(Map.of("state", state, "name", CommitStatus.NAME, "ref", status.branch())));
  }

  @Override
  public List<Comment> ownComments(int pullRequest) throws IOException, InterruptedException {
    return api.ownComments(notes(pullRequest) + "?sort=asc", "author");
  }

  @Override
  public void addComment(int pullRequest, String text) throws IOException, InterruptedException {
    api.send("POST", notes(pullRequest), Map.of("body", text));
  }

  @Override
  public void replaceComment(int pullRequest, Comment comment)
      throws IOException, InterruptedException {
    api.send("PUT", notes(pullRequest) + "/" + comment.id(), Map.of("body", comment.text()));
  }

  private String notes(int pullRequest) {
    return project + "/merge_requests/" + pullRequest + "/notes";
  }
}
