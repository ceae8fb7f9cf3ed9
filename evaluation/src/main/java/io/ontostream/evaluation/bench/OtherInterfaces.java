package io.ontostream.evaluation.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Times the remaining commands and endpoints on one ontology, once each, about one of its terms.
 */
record OtherInterfaces(Path file, Edits.Subject subject, Table table) {
  private static final Duration LIMIT = Duration.ofSeconds(90);

  void timeEndpoints(Server server) throws IOException, InterruptedException {
    String project = "/api/projects/" + Server.PROJECT;
    String revision = project + "/revisions/latest";
    Map<String, String> paths = new LinkedHashMap<>();
    paths.put("projects", "/api/projects");
    paths.put("a project's history", project);
    paths.put(
        "a filtered list of terms",
        revision + "?show=ALL&search=" + URLEncoder.encode(subject.label(), UTF_8));
    paths.put("a term's page", revision + "/term?iri=" + URLEncoder.encode(subject.iri(), UTF_8));
    paths.put("gaps", project + "/gaps");
    paths.put("lag", "/api/lag");
    paths.put("dead letters", "/api/dead-letters");
    for (Map.Entry<String, String> path : paths.entrySet()) {
      long start = System.nanoTime();
      server.connection().call("GET", path.getValue(), JsonNode.class);
      table.row("GET " + path.getKey(), Samples.secondsSince(start), "");
    }
    for (String which : List.of("first", "second")) {
      long start = System.nanoTime();
      server.project().ask(question());
      table.row(
          "POST a question, the " + which + " after a commit", Samples.secondsSince(start), "");
    }
    time("verdicts", "verdicts", "--project", Server.PROJECT, "--server", server.address);
  }

  void timeCommands(Path scratch) throws InterruptedException {
    time("check --format json", "check", file, "--format=json");
    time("check --format sarif", "check", file, "--format=sarif");
    time("verify", "verify", file, "--intention", subject.definition());
    time("fix", "fix", file);
    time("inject", "inject", file, "--out", scratch.resolve("examples"));
    for (String how : List.of("cold", "from its cache")) {
      time(
          "ask, " + how,
          "ask",
          "--ontology",
          file,
          "--cache",
          scratch.resolve("cache"),
          question());
    }
  }

  private String question() {
    return "What is a " + subject.label() + "?";
  }

  private void time(String what, Object... arguments) throws InterruptedException {
    var process = new Processes(LIMIT);
    try {
      process.review(arguments);
      table.row(what, process, "");
    } catch (IOException e) {
      table.note(what + ": " + e.getMessage());
    }
  }
}
