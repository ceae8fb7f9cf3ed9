package io.ontostream.repositories.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.ontostream.repositories.hosts.CommitStatus.State;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** GitLab's REST API, version 4. */
final class GitLab implements Host {
  private final HostApi api;
  private final String project;

  GitLab(Account account) {
    this.api = new HostApi(account);
    this.project = "/projects/" + URLEncoder.encode(account.name(), UTF_8);
  }

  @Override
  public Duration pause() {
    return api.pause();
  }

  @Override
  public List<PullRequest> openPullRequests() throws IOException, InterruptedException {
    List<PullRequest> requests = new ArrayList<>();
    for (JsonNode request : api.list(project + "/merge_requests?state=opened")) {
      int number = request.path("iid").asInt();
      boolean fromFork =
          !request.path("source_project_id").equals(request.path("target_project_id"));
      requests.add(
          new PullRequest(
              number,
              "refs/merge-requests/" + number + "/head",
              fromFork ? null : request.path("source_branch").asText(),
              request.path("target_branch").asText(),
              ownPipeline(request(number)).path("id").asLong()));
    }
    return requests;
  }

  /**
   * A status that joins no pipeline makes one, which takes the place of the request's own. So the
   * request is looked up afresh, and the status goes where the request will show it.
   */
  @Override
  public void post(CommitStatus status, @Nullable PullRequest open)
      throws IOException, InterruptedException {
    JsonNode request = open == null ? MissingNode.getInstance() : request(open.number());
    JsonNode pipeline = ownPipeline(request);
    if (!pipeline.isMissingNode() && tests(pipeline, status.commit())) {
      Map<String, String> place =
          Map.of("ref", pipeline.path("ref").asText(), "pipeline_id", pipeline.path("id").asText());
      post(
          status,
          "/projects/" + pipeline.path("project_id").asLong(),
          pipeline.path("sha").asText(),
          place);
      return;
    }
    // Its own pipeline is yet to come, or the commit has been overtaken.
    if (!pipeline.isMissingNode()
        && (status.state() == State.PENDING
            || !request.path("sha").asText().equals(status.commit()))) {
      return;
    }
    if (open != null && open.branch() == null && request.hasNonNull("source_project_id")) {
      // Of a fork's request, GitLab shows only the pipelines on the fork's branch.
      Map<String, String> place = Map.of("ref", request.path("source_branch").asText());
      post(
          status,
          "/projects/" + request.path("source_project_id").asLong(),
          status.commit(),
          place);
    } else {
      String branch = open == null || open.branch() == null ? status.branch() : open.branch();
      post(status, project, status.commit(), Map.of("ref", branch));
    }
  }

  private void post(CommitStatus status, String owner, String commit, Map<String, String> place)
      throws IOException, InterruptedException {
    Map<String, String> fields = new HashMap<>(place);
    fields.put("name", CommitStatus.NAME);
    fields.put(
        "state",
        switch (status.state()) {
          case PENDING -> "running";
          case SUCCESS -> "success";
          case FAILURE, ERROR -> "failed";
        });
    api.send("POST", owner + "/statuses/" + commit, status.fields(fields));
  }

  /**
   * Only a single request comes with its pipeline. It is missing where it has just been deleted.
   */
  private JsonNode request(int number) throws IOException, InterruptedException {
    try {
      return api.get(project + "/merge_requests/" + number);
    } catch (HostRefusal e) {
      if (!e.isFinal()) {
        throw e;
      }
      return MissingNode.getInstance();
    }
  }

  /** Missing where it has none, or one that holds nothing but statuses. */
  private static JsonNode ownPipeline(JsonNode request) {
    JsonNode pipeline = request.path("head_pipeline");
    return pipeline.isObject() && !pipeline.path("source").asText().equals("external")
        ? pipeline
        : MissingNode.getInstance();
  }

  /** A merged-results pipeline runs on a merge of the commit with its target. */
  private boolean tests(JsonNode pipeline, String commit) throws IOException, InterruptedException {
    String sha = pipeline.path("sha").asText();
    if (sha.equals(commit)
        || !pipeline.path("ref").asText().matches("refs/merge-requests/\\d+/merge")) {
      return sha.equals(commit);
    }
    return api.get(project + "/repository/commits/" + sha)
        .path("parent_ids")
        .valueStream()
        .anyMatch(parent -> parent.asText().equals(commit));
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
