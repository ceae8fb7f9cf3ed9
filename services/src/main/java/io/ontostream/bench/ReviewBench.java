package io.ontostream.bench;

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
public record ReviewBench(int runs, @Nullable Path peer, Path scratch, PrintWriter out) {
  private static final Duration COMMITS_BUDGET = Duration.ofSeconds(20);
  private static final int MAX_COMMITS = 60;

  public void run(Path file) throws IOException, InterruptedException {
    out.printf("%n%s (%,d KB)%n", file, Files.size(file) / 1024);
    var ours = new Processes();
    var theirs = new Processes();
    int status = 0;
    for (int run = 0; run < runs; run++) {
      status = ours.review("check", file);
      if (peer != null) {
        theirs.run(new ProcessBuilder(peer.toString(), file.toString()), Set.of(0));
      }
    }
    if (peer != null) {
      row("peer, whole process", theirs.seconds.median(), memory(theirs));
    }
    row(
        "check, whole process",
        ours.seconds.median(),
        memory(ours) + ", exit status " + status + ratio(theirs, ours));
    Path folder = Files.createTempDirectory(scratch, "review");
    var edits = new Edits(file, folder.resolve("project"));
    try (var server = new Server(folder.resolve("data"))) {
      row("up, until ready", server.secondsToReady, "%.0f MB".formatted(server.megabytes()));
      row(
          "first publish --wait",
          publish(server, edits.file(), new Processes()).seconds.median(),
          "");
      var commits = new Processes();
      for (int run = 0; run < runs; run++) {
        publish(server, edits.next(), commits);
      }
      row("one-term publish --wait", commits.seconds.median(), ratio(theirs, commits));
      Samples latency = acknowledgedToReviewed(server.project("bench"), edits);
      row(
          "one term, acknowledged to reviewed",
          latency.median(),
          "p95 %.2f s; up at %.0f MB".formatted(latency.percentile(95), server.megabytes()));
    }
  }

  private static Processes publish(Server server, Path file, Processes timer)
      throws IOException, InterruptedException {
    timer.review("publish", file, "--project=bench", "--wait", "--server=" + server.address);
    return timer;
  }

  /** Ends when the gateway has the closed review, which is also when it tells the dashboard. */
  private static Samples acknowledgedToReviewed(GatewayClient gateway, Edits edits)
      throws IOException, InterruptedException {
    var latency = new Samples();
    long deadline = System.nanoTime() + COMMITS_BUDGET.toNanos();
    for (int count = 0; count < MAX_COMMITS && System.nanoTime() - deadline < 0; count++) {
      ProjectFiles files = ProjectFiles.read(edits.next());
      Change commit = gateway.newCommit().setRoots(files.roots()).build();
      gateway.publish(Content.ONTOLOGY, commit, files.files());
      long acknowledged = System.nanoTime();
      gateway.await(Content.ONTOLOGY, commit.getId(), progress -> {});
      latency.addSecondsSince(acknowledged);
    }
    return latency;
  }

  private String ratio(Processes theirs, Processes ours) {
    return peer == null
        ? ""
        : " (%.1f times the peer's speed)"
            .formatted(theirs.seconds.median() / ours.seconds.median());
  }

  private static String memory(Processes processes) {
    return "peak %.0f MB".formatted(processes.peakMegabytes.median());
  }

  private void row(String what, double seconds, String more) {
    out.printf("  %-36s %7.2f s  %s%n", what, seconds, more.strip());
  }
}
