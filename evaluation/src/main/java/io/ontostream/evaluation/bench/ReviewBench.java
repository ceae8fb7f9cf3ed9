package io.ontostream.evaluation.bench;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.client.GatewayClient;
import io.ontostream.client.GatewayClient.Content;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.Change;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Times a cold check of one ontology, and its commits through a running system. */
public final class ReviewBench {
  private static final Duration COMMITS_BUDGET = Duration.ofSeconds(20);
  private static final int MAX_COMMITS = 100;

  private final Path file;
  private final int runs;
  private final @Nullable Path peer;
  private final Table table;
  private final Processes theirs = new Processes();

  public ReviewBench(Path file, int runs, @Nullable Path peer, PrintWriter out) {
    this.file = file;
    this.runs = runs;
    this.peer = peer;
    this.table = new Table(out);
  }

  /** With {@code everything}, the other commands and endpoints, and a restart, are timed too. */
  public void run(Path scratch, boolean everything) throws IOException, InterruptedException {
    table.heading("%s (%,d KB)".formatted(file, Files.size(file) / 1024));
    timeCheck();
    Path folder = Files.createTempDirectory(scratch, "review");
    var edits = new Edits(file, folder.resolve("project"));
    var others = new OtherInterfaces(edits.file(), edits.subject(), table);
    try (var server = new Server(folder.resolve("data"))) {
      table.row("up, until ready", server.secondsToReady, "%.0f MB".formatted(server.megabytes()));
      timeFirstPublish(server, edits);
      timeCommits(server, edits);
      timeDashboard(server, edits);
      if (everything) {
        others.timeEndpoints(server);
      }
    }
    if (everything) {
      try (var server = new Server(folder.resolve("data"))) {
        table.row(
            "up again, until ready",
            server.secondsToReady,
            "%.0f MB".formatted(server.megabytes()));
        table.row(
            "one definition, first after the restart",
            server.publish(edits.reworded(), new Processes()),
            "");
      }
      others.timeCommands(folder);
    }
  }

  private void timeCheck() throws IOException, InterruptedException {
    var ours = new Processes();
    for (int run = 0; run < runs; run++) {
      ours.review("check", file);
      if (peer != null) {
        theirs.run(new ProcessBuilder(peer.toString(), file.toString()), Set.of(0));
      }
    }
    if (peer != null) {
      table.row("peer, whole process", theirs, "");
    }
    table.row("check, whole process", ours, ratio(ours));
  }

  private void timeFirstPublish(Server server, Edits edits)
      throws IOException, InterruptedException {
    CpuUse before = server.cpu();
    Processes first = server.publish(edits.file(), new Processes());
    table.row("first publish --wait", first, "; up at %.0f MB".formatted(server.megabytes()));
    table.note(server.cpu().since(before, edits.terms(), "of %,d terms".formatted(edits.terms())));
  }

  private void timeCommits(Server server, Edits edits) throws IOException, InterruptedException {
    var reworded = new Processes();
    var reparented = new Processes();
    for (int run = 0; run < runs; run++) {
      server.publish(edits.reworded(), reworded);
      if (edits.canReparent()) {
        server.publish(edits.reparented(), reparented);
      }
    }
    table.row("one definition, publish --wait", reworded, ratio(reworded));
    if (edits.canReparent()) {
      table.row("one new parent class, publish --wait", reparented, ratio(reparented));
    }
  }

  /**
   * Ends with the request that the revision's page makes once the gateway says that it has closed.
   */
  private void timeDashboard(Server server, Edits edits) throws IOException, InterruptedException {
    GatewayClient gateway = server.project();
    gateway.call("GET", "/revisions/latest", JsonNode.class);
    CpuUse before = server.cpu();
    var latency = new Samples();
    long deadline = System.nanoTime() + COMMITS_BUDGET.toNanos();
    int count = 0;
    for (; count < MAX_COMMITS && System.nanoTime() - deadline < 0; count++) {
      ProjectFiles files =
          ProjectFiles.read(
              count % 2 == 1 && edits.canReparent() ? edits.reparented() : edits.reworded());
      Change commit = gateway.newCommit().setRoots(files.roots()).build();
      gateway.publish(Content.ONTOLOGY, commit, files.files());
      long acknowledged = System.nanoTime();
      long serial = gateway.await(Content.ONTOLOGY, commit.getId(), progress -> {}).getSerial();
      gateway.call("GET", "/revisions/" + serial, JsonNode.class);
      latency.addSecondsSince(acknowledged);
    }
    table.row(
        "one term, acknowledged to on the dashboard",
        latency.median(),
        "p95 %.3f s of %d; up at %.0f MB"
            .formatted(latency.percentile(95), count, server.megabytes()));
    table.note(server.cpu().since(before, count, "commit"));
  }

  private String ratio(Processes ours) {
    return peer == null
        ? ""
        : "; %.1f times the peer's speed"
            .formatted(theirs.seconds.median() / ours.seconds.median());
  }
}
