package io.ontostream.tests.repositories;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.UnauthorizedResponse;
import io.ontostream.repositories.hosts.Host.Kind;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** The part of GitHub's or GitLab's API that Ontostream uses, with their paging and limits. */
public final class MockHost implements AutoCloseable {
  public static final String TOKEN = "token-of-the-bot";
  public static final int BOT = 1;

  public record Comment(int pull, int author, String body) {}

  /** One of GitLab's. Project 1 is the registered one, and 2 a fork. */
  record Pipeline(
      int id, @JsonProperty("project_id") int project, String sha, String ref, String source) {}

  /** By commit, oldest first. */
  final Map<String, List<JsonNode>> statuses = new ConcurrentHashMap<>();

  final AtomicInteger refusals = new AtomicInteger();

  /** The refs on which the token may set no status. */
  final Set<String> protectedRefs = ConcurrentHashMap.newKeySet();

  /** The head commit and the pipeline that each of GitLab's requests shows. */
  final Map<Integer, String> heads = new ConcurrentHashMap<>();

  final Map<Integer, Pipeline> headPipelines = new ConcurrentHashMap<>();

  /** The state of our status in each pipeline. */
  final Map<Pipeline, String> states = new ConcurrentHashMap<>();

  private final List<Pipeline> pipelines = new CopyOnWriteArrayList<>();
  private final Map<String, String> merged = new ConcurrentHashMap<>();
  private volatile Instant limitedUntil = Instant.EPOCH;
  private volatile boolean limitsNextCall;

  private final Kind kind;
  private final Map<Integer, Map<String, Object>> pulls = new ConcurrentSkipListMap<>();
  private final List<Comment> comments = new CopyOnWriteArrayList<>();
  private final Javalin server;

  public MockHost(Kind kind, Path bare) {
    this.kind = kind;
    this.server =
        Javalin.create(
                config -> {
                  addTo(config.routes);
                  new SmartHttp(bare).addTo(config.routes);
                })
            .start("127.0.0.1", 0);
  }

  public String address() {
    return "http://127.0.0.1:" + server.port();
  }

  String headRef(int pull) {
    return (kind == Kind.GITHUB ? "refs/pull/" : "refs/merge-requests/") + pull + "/head";
  }

  void open(int number, String branch, String target, boolean fromFork) {
    int source = fromFork ? 2 : 1;
    pulls.put(
        number,
        kind == Kind.GITHUB
            ? Map.of(
                "number", number,
                "head", Map.of("ref", branch, "repo", Map.of("id", source)),
                "base", Map.of("ref", target, "repo", Map.of("id", 1)))
            : Map.of(
                "iid", number,
                "source_branch", branch,
                "target_branch", target,
                "source_project_id", source,
                "target_project_id", 1));
  }

  /** Refuses every call for two seconds from the next one, and says so. */
  void limitRate() {
    limitsNextCall = true;
  }

  /** Starts a request's own pipeline: on its head, or on a merge of that with its target. */
  Pipeline startPipeline(int request, int project, boolean onAMerge) {
    String head = heads.get(request);
    String sha = onAMerge ? new StringBuilder(head).reverse().toString() : head;
    merged.put(sha, head);
    String ref = headRef(request).replace("/head", onAMerge ? "/merge" : "/head");
    Pipeline pipeline = addPipeline(project, sha, ref, "merge_request_event");
    headPipelines.put(request, pipeline);
    return pipeline;
  }

  /** Our status, as a request shows it. */
  String gate(int request) {
    Pipeline shown = headPipelines.get(request);
    return shown == null ? "" : states.getOrDefault(shown, "");
  }

  void closePull(int number) {
    pulls.remove(number);
  }

  public void add(Comment comment) {
    comments.add(comment);
  }

  public List<String> comments(int pull, int author) {
    return comments.stream()
        .filter(comment -> comment.pull() == pull && comment.author() == author)
        .map(Comment::body)
        .toList();
  }

  /** A field of the commit's latest status. */
  String status(String commit, String field) {
    List<JsonNode> all = statuses.getOrDefault(commit, List.of());
    return all.isEmpty() ? "" : all.get(all.size() - 1).path(field).asText();
  }

  private void addTo(RoutesConfig routes) {
    boolean github = kind == Kind.GITHUB;
    String api = github ? "/api/v3" : "/api/v4";
    String repository = api + (github ? "/repos/acme/plant" : "/projects/{name}");
    String thread = repository + (github ? "/issues/{n}/comments" : "/merge_requests/{n}/notes");
    routes.before("/api/*", this::admit);
    routes.get(api + "/user", http -> http.json(Map.of("id", BOT)));
    routes.get(
        repository + (github ? "/pulls" : "/merge_requests"),
        http -> {
          require((github ? "open" : "opened").equals(http.queryParam("state")));
          page(http, List.copyOf(pulls.values()));
        });
    routes.post(repository + "/statuses/{sha}", this::takeStatus);
    routes.get(thread, this::listComments);
    routes.post(thread, http -> add(new Comment(number(http, "n"), BOT, body(http.status(201)))));
    if (github) {
      routes.patch(repository + "/issues/comments/{id}", this::edit);
    } else {
      routes.put(thread + "/{id}", this::edit);
      routes.get(repository + "/merge_requests/{n}", this::showRequest);
      routes.get(
          repository + "/repository/commits/{sha}",
          http ->
              http.json(
                  Map.of("parent_ids", List.of("target", merged.get(http.pathParam("sha"))))));
    }
  }

  private void admit(Context http) {
    if (!("Bearer " + TOKEN).equals(http.header("Authorization"))) {
      throw new UnauthorizedResponse("Bad credentials: " + http.header("Authorization"));
    }
    if (limitsNextCall) {
      limitsNextCall = false;
      limitedUntil = Instant.now().plusSeconds(2);
    }
    if (Instant.now().isBefore(limitedUntil)) {
      refusals.incrementAndGet();
      http.header("Retry-After", "2");
      throw new HttpResponseException(kind == Kind.GITHUB ? 403 : 429, "Slow down");
    }
    require(
        !http.path().startsWith("/api/v4/projects/")
            || http.path().matches("/api/v4/projects/(acme%2Fplant|1|2)/.*"));
  }

  private void takeStatus(Context http) {
    JsonNode status = http.bodyAsClass(JsonNode.class);
    String commit = http.pathParam("sha");
    String state = status.path("state").asText();
    if (kind == Kind.GITHUB) {
      require(Set.of("pending", "success", "failure", "error").contains(state));
      require(status.path("context").asText().equals("ontostream"));
      require(status.path("description").asText().length() <= 140);
    } else {
      require(Set.of("pending", "running", "success", "failed", "canceled").contains(state));
      require(status.path("name").asText().equals("ontostream") && status.hasNonNull("ref"));
      Pipeline pipeline = pipelineFor(http.pathParam("name").equals("2") ? 2 : 1, commit, status);
      if (state.equals("running") && state.equals(states.get(pipeline))) {
        throw new BadRequestResponse("Cannot transition status via :run from :running");
      }
      states.put(pipeline, state);
    }
    statuses.computeIfAbsent(commit, any -> new CopyOnWriteArrayList<>()).add(status);
    http.status(201).json(status);
  }

  /** As GitLab's CreateCommitStatusService finds or makes it. */
  private Pipeline pipelineFor(int project, String commit, JsonNode status) {
    String ref = status.path("ref").asText();
    if (protectedRefs.contains(ref)) {
      throw new ForbiddenResponse("403 Forbidden");
    }
    Optional<Pipeline> known =
        pipelines.stream()
            .filter(
                each ->
                    each.project() == project
                        && each.sha().equals(commit)
                        && each.ref().equals(ref))
            .filter(each -> each.id() == status.path("pipeline_id").asInt(each.id()))
            .reduce((older, newer) -> newer);
    if (known.isEmpty() && status.has("pipeline_id")) {
      throw new NotFoundResponse("404 Pipeline for pipeline_id, sha and ref Not Found");
    }
    Pipeline pipeline = known.orElseGet(() -> addPipeline(project, commit, ref, "external"));
    pulls.forEach(
        (number, request) -> {
          if (request.get("source_project_id").equals(project)
              && request.get("source_branch").equals(ref)) {
            headPipelines.put(number, pipeline);
          }
        });
    return pipeline;
  }

  private synchronized Pipeline addPipeline(int project, String sha, String ref, String source) {
    pipelines.add(new Pipeline(pipelines.size() + 1, project, sha, ref, source));
    return pipelines.get(pipelines.size() - 1);
  }

  private void showRequest(Context http) {
    int number = number(http, "n");
    if (!pulls.containsKey(number)) {
      throw new NotFoundResponse();
    }
    Map<String, Object> request = new HashMap<>(pulls.get(number));
    request.put("sha", heads.get(number));
    request.put("head_pipeline", headPipelines.get(number));
    http.json(request);
  }

  private void listComments(Context http) {
    String author = kind == Kind.GITHUB ? "user" : "author";
    List<Map<String, Object>> thread = new ArrayList<>();
    for (int id = 0; id < comments.size(); id++) {
      Comment each = comments.get(id);
      if (each.pull() == number(http, "n")) {
        String login = each.author() == BOT ? "github-actions[bot]" : "someone";
        thread.add(
            Map.of(
                "id",
                id,
                "body",
                each.body(),
                author,
                Map.of("id", each.author(), "login", login)));
      }
    }
    page(http, thread);
  }

  private void edit(Context http) {
    Comment old = comments.get(number(http, "id"));
    comments.set(number(http, "id"), new Comment(old.pull(), old.author(), body(http)));
  }

  private static String body(Context http) {
    String body = http.bodyAsClass(JsonNode.class).path("body").asText();
    require(!body.isEmpty() && body.length() <= 65_536);
    return body;
  }

  private static void page(Context http, List<?> items) {
    int size = Math.min(100, http.queryParamAsClass("per_page", Integer.class).getOrDefault(20));
    long page = http.queryParamAsClass("page", Integer.class).getOrDefault(1);
    http.json(items.stream().skip((page - 1) * size).limit(size).toList());
  }

  private static int number(Context http, String name) {
    return Integer.parseInt(http.pathParam(name));
  }

  private static void require(boolean valid) {
    if (!valid) {
      throw new HttpResponseException(422, "Validation Failed");
    }
  }

  @Override
  public void close() {
    server.stop();
  }
}
