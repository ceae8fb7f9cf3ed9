package io.ontostream.evaluation.bench;

import com.google.common.collect.ImmutableList;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.events.Change;
import io.ontostream.gateway.Sender;
import io.ontostream.node.Listener;
import io.ontostream.node.Role;
import io.ontostream.node.Standalone;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.StreamsService;
import io.ontostream.topology.runtime.StreamsService.Instance;
import io.ontostream.worker.ModelSettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Times the processors against hops that do nothing, and ten times the projects. All runs in this
 * process, from a producer's send to a consumer's read of the committed review.
 */
public final class StreamBench {
  private static final ImmutableList<Topic<?>> HOPS =
      ImmutableList.of(
          Topics.ONTOLOGY_CHANGES,
          Topics.TERMS,
          Topics.FINDINGS,
          Topics.COMPETENCY_QUESTIONS,
          Topics.REVIEWS);
  private static final int COMMITS = 200;
  private static final int SMALL = 100;
  private static final int LARGE = 10_000;
  private static final int FEW_PROJECTS = 20;

  private final Path scratch;
  private final Table table;
  private final Semaphore reviews = new Semaphore(0);

  public StreamBench(Path scratch, PrintWriter out) {
    this.scratch = scratch;
    this.table = new Table(out);
  }

  public void run() throws IOException, InterruptedException {
    table.heading("The processors, and four hops that do nothing");
    var edits =
        new Edits(
            SyntheticPlant.write(SMALL, scratch), Files.createTempDirectory(scratch, "project"));
    double small;
    double large;
    byte[] term;
    try (var services = new Services()) {
      Cluster cluster = start(EnumSet.allOf(Role.class), services);
      Sender sender = services.add(new Sender(cluster));
      small = smallCommits(sender, edits);
      long start = System.nanoTime();
      publish(sender, "large", SyntheticPlant.write(LARGE, scratch));
      large = secondsUntil(1, start);
      term =
          cluster
              .catalogue()
              .serde(Topics.TERMS)
              .encode(cluster.latest(Topics.TERMS, any -> true, 1).get(0));
      timeProjects(sender);
    }
    try (var services = new Services()) {
      Cluster cluster = start(Set.of(), services);
      compare(
          "one term of %d".formatted(SMALL),
          small,
          smallCommits(services.add(new Sender(cluster)), edits));
      long start = System.nanoTime();
      try (var producer = cluster.producer()) {
        for (int count = 0; count < LARGE; count++) {
          var unused =
              producer.send(
                  new ProducerRecord<>(
                      cluster.catalogue().name(Topics.ONTOLOGY_CHANGES), Relay.BULK, term));
        }
      }
      compare("%,d new terms".formatted(LARGE), large, secondsUntil(LARGE, start));
    }
  }

  private void compare(String work, double processors, double relays) {
    table.row(work + ", passed through", relays, "");
    table.row(work + ", reviewed", processors, "%.1f times as long".formatted(processors / relays));
  }

  /** The median, after as many commits to warm up. */
  private double smallCommits(Sender sender, Edits edits) throws IOException, InterruptedException {
    var timed = new Samples();
    for (int commit = -COMMITS; commit < COMMITS; commit++) {
      Path file = edits.reworded();
      long start = System.nanoTime();
      publish(sender, "small", file);
      double seconds = secondsUntil(1, start);
      if (commit >= 0) {
        timed.add(seconds);
      }
    }
    return timed.median();
  }

  private void timeProjects(Sender sender) throws IOException, InterruptedException {
    Path file = SyntheticPlant.write(SMALL, scratch);
    for (int projects : List.of(FEW_PROJECTS, 10 * FEW_PROJECTS)) {
      double before = Samples.megabytesInUse();
      long start = System.nanoTime();
      for (int project = 0; project < projects; project++) {
        publish(sender, projects + "-" + project, file);
      }
      double seconds = secondsUntil(projects, start);
      table.row(
          "%d new projects of %d terms".formatted(projects, SMALL),
          seconds,
          "%.0f MB more heap".formatted(Samples.megabytesInUse() - before));
    }
  }

  /** With no roles, relays take their place. */
  private Cluster start(Set<Role> roles, Services services)
      throws IOException, InterruptedException {
    Path data = Files.createTempDirectory(scratch, "stream");
    var layout = new TopicLayout("", Standalone.PARTITIONS, 0, Duration.ofDays(1));
    Cluster cluster =
        Standalone.start(
                data, Listener.local(), 0, layout, ModelSettings.NONE, List.of(), roles, services)
            .cluster();
    var instance = new Instance("bench", data.resolve("relays"), new SimpleMeterRegistry());
    for (int hop = 1; roles.isEmpty() && hop < HOPS.size(); hop++) {
      services.add(
          new StreamsService(new Relay(HOPS.get(hop - 1), HOPS.get(hop)), cluster, instance));
    }
    services.add(
        new Follower(
            cluster, Topics.REVIEWS, Follower.From.BEGINNING, review -> reviews.release()));
    return cluster;
  }

  private static void publish(Sender sender, String project, Path file)
      throws IOException, InterruptedException {
    Change commit =
        Change.newBuilder().setProject(project).setId(UUID.randomUUID().toString()).build();
    for (Change record : Changes.split(commit, Map.of("plant.ttl", Files.readAllBytes(file)))) {
      sender.send(Topics.ONTOLOGY_CHANGES, record);
    }
  }

  private double secondsUntil(int count, long start) throws IOException, InterruptedException {
    if (!reviews.tryAcquire(count, 10, TimeUnit.MINUTES)) {
      throw new IOException("A review never came.");
    }
    return Samples.secondsSince(start);
  }
}
