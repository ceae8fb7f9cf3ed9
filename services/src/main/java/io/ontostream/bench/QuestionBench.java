package io.ontostream.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.client.Connection;
import io.ontostream.core.answering.Queries;
import io.ontostream.events.Query;
import io.ontostream.gateway.Sender;
import io.ontostream.schemas.HttpSchemaRegistry;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Follower;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Times questions from a producer's send to a consumer's read of the committed answer. */
public record QuestionBench(
    Path ontology, Path documents, List<String> questions, PrintWriter out) {
  private static final int PER_SECOND = 50;
  private static final int WARM_UP = 1500;
  private static final int TIMED = 1500;

  /** Nothing caches answers, so a question that comes round again costs what it did at first. */
  public void run(Path scratch) throws IOException, InterruptedException {
    try (var server = new Server(Files.createTempDirectory(scratch, "questions"))) {
      var publish = new Processes();
      publish.review(
          "publish",
          ontology,
          "--documents",
          documents,
          "--project=bench",
          "--wait",
          "--server=" + server.address);
      out.printf(
          "%n%s with %s%n  published in %.1f s%n", ontology, documents, publish.seconds.median());
      server.project("bench").ask(questions.get(0));
      Cluster cluster = cluster(server);
      for (int count : List.of(WARM_UP, TIMED)) {
        Samples latency = ask(cluster, count);
        out.printf(
            "  %,d questions through Kafka at %d a second: median %.0f ms, p99 %.0f ms%n",
            count, PER_SECOND, latency.median() * 1000, latency.percentile(99) * 1000);
      }
    }
  }

  /** Each is timed from when it was due, so that a stall counts against all that it delays. */
  private Samples ask(Cluster cluster, int count) throws IOException, InterruptedException {
    var latency = new Samples();
    var unanswered = new CountDownLatch(count);
    Map<String, Long> due = new ConcurrentHashMap<>();
    Consumer<ConsumerRecord<String, byte[]>> time =
        answer -> {
          latency.addSecondsSince(requireNonNull(due.get(answer.key())));
          unanswered.countDown();
        };
    try (var answers = new Follower(cluster, Topics.ANSWERS, Follower.From.NOW, time);
        var sender = new Sender(cluster)) {
      answers.caughtUp().join();
      long start = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(200);
      for (int index = 0; index < count; index++) {
        Query query =
            Queries.of(UUID.randomUUID().toString(), questions.get(index % questions.size()));
        query.setProject("bench");
        long at = start + TimeUnit.SECONDS.toNanos(index) / PER_SECOND;
        due.put(query.getId(), at);
        TimeUnit.NANOSECONDS.sleep(at - System.nanoTime());
        sender.send(cluster.catalogue().record(Topics.QUERIES, query.getId(), query));
      }
      if (!unanswered.await(2, TimeUnit.MINUTES)) {
        throw new IOException(unanswered.getCount() + " questions were never answered.");
      }
    }
    return latency;
  }

  private static Cluster cluster(Server server) throws IOException, InterruptedException {
    JsonNode ready =
        new Connection(server.address, null).call("GET", "/health/ready", JsonNode.class);
    return Cluster.open(
        Map.of(
            CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, ready.get("bootstrapServers").asText()),
        new TopicLayout("", 1, 0, Duration.ofDays(1)),
        new HttpSchemaRegistry(URI.create(ready.get("schemaRegistryUrl").asText()), null));
  }
}
