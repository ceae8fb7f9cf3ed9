package io.ontostream.tests.repositories;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.UnauthorizedResponse;
import io.ontostream.repositories.hosts.Host.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** The part of GitHub's or GitLab's API that Ontostream uses, with their paging and limits. */
final class MockHost implements AutoCloseable {
  static final String TOKEN = "token-of-the-bot";
  static final int BOT = 1;

  record Comment(int pull, int author, String body) {}

  /** By commit, oldest first. */
  final Map<String, List<JsonNode>> statuses = new ConcurrentHashMap<>();

  final AtomicInteger refusals = new AtomicInteger();
  volatile boolean rateLimited;

  private final Kind kind;
  private final Map<Integer, Map<String, Object>> pulls = new ConcurrentSkipListMap<>();
  private final List<Comment> comments = new CopyOnWriteArrayList<>();
  private final Javalin server;

  MockHost(Kind kind, Path bare) {
    this.kind = kind;
    this.server =
        Javalin.create(
                config -> {
                  addTo(config.routes);
                  new SmartHttp(bare).addTo(config.routes);
                })
            .start("127.0.0.1", 0);
  }

  String address() {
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

  void closePull(int number) {
    pulls.remove(number);
  }

  void add(Comment comment) {
    comments.add(comment);
  }

  List<String> comments(int pull, int author) {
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
    }
  }

  private void admit(Context http) {
    if (!("Bearer " + TOKEN).equals(http.header("Authorization"))) {
      throw new UnauthorizedResponse("Bad credentials: " + http.header("Authorization"));
    }
    if (rateLimited) {
      refusals.incrementAndGet();
      throw new ForbiddenResponse("API rate limit exceeded");
    }
    require(!http.path().startsWith("/api/v4/projects/") || http.path().contains("/acme%2Fplant/"));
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
      if (state.equals("running") && status(commit, "state").equals("running")) {
        throw new BadRequestResponse("Cannot transition status via :run from :running");
      }
    }
    statuses.computeIfAbsent(commit, any -> new CopyOnWriteArrayList<>()).add(status);
    http.status(201).json(status);
  }

  private void listComments(Context http) {
    String author = kind == Kind.GITHUB ? "user" : "author";
    List<Map<String, Object>> thread = new ArrayList<>();
    for (int id = 0; id < comments.size(); id++) {
      Comment each = comments.get(id);
      if (each.pull() == number(http, "n")) {
        thread.add(Map.of("id", id, "body", each.body(), author, Map.of("id", each.author())));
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
