package io.ontostream.tests.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.client.GatewayClient.Content;
import io.ontostream.core.answering.Queries;
import io.ontostream.core.generation.Requests;
import io.ontostream.events.Change;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.Query;
import io.ontostream.gateway.Sender;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.models.Pool;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;

/** Publishes and asks all the time, and keeps the ledger of what was acknowledged. */
final class Load implements AutoCloseable {
  static final ImmutableList<String> PROJECTS = ImmutableList.of("north", "south", "east");

  private static final Duration PACE = Duration.ofMillis(700);
  private static final int MAX_STEPS = 10_000;

  record Commit(String project, String id, String text) {}

  final List<Commit> commits = new CopyOnWriteArrayList<>();
  final List<String> questions = new CopyOnWriteArrayList<>();

  final List<String> jobs = new CopyOnWriteArrayList<>();
  private final Installation system;
  private final Random random;
  private final Sender sender;
  private final Thread thread = new Thread(this::run, "load");
  private volatile boolean stopping;

  Load(Installation system, long seed) {
    this.system = system;
    this.random = new Random(seed);
    this.sender = new Sender(system.cluster);
    thread.setDaemon(true);
    thread.start();
  }

  /** A publisher that dies after its first chunk. */
  void abandonUpload() throws InterruptedException {
    Change commit =
        Change.newBuilder().setProject(PROJECTS.get(0)).setId(UUID.randomUUID().toString()).build();
    byte[] noise = new byte[1_200_000];
    new Random(1).nextBytes(noise);
    sender.send(Topics.ONTOLOGY_CHANGES, Changes.split(commit, Map.of("big.owl", noise)).get(0));
  }

  private void run() {
    for (int step = 0; step < MAX_STEPS && !stopping; step++) {
      String project = PROJECTS.get(random.nextInt(PROJECTS.size()));
      publish(new Commit(project, "commit-" + step, ontology(step)));
      ask(project, "question-" + step);
      if (system.runs("worker")) {
        generate("job-" + step);
      }
      Uninterruptibles.sleepUninterruptibly(PACE);
    }
  }

  /** Now and then large enough to travel in chunks, or to take several transactions. */
  private String ontology(int step) {
    String tanks =
        IntStream.range(0, step % 20 == 7 ? 400 : 5)
            .mapToObj(tank -> "SubClassOf(:Tank%d :Valve)".formatted(step + tank))
            .collect(Collectors.joining("\n"));
    String padding = step % 10 == 3 ? "# Padding.\n".repeat(60_000) : "";
    return Plant.with(random.nextBoolean() ? Plant.SOUND : Plant.FAULTY, tanks) + padding;
  }

  /** Sends the commit again under its id, as a publisher does that got no answer. */
  private void publish(Commit commit) {
    for (int attempt = 0; attempt < 600; attempt++) {
      URI address = system.gateways.get(random.nextInt(system.gateways.size()));
      var gateway = new GatewayClient(new Connection(address, null), commit.project());
      try {
        gateway.publish(
            Content.ONTOLOGY,
            gateway.newCommit().setId(commit.id()).build(),
            Map.of("plant.ofn", commit.text().getBytes(UTF_8)));
        commits.add(commit);
        return;
      } catch (IOException e) {
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
      }
    }
    throw new AssertionError("No gateway took " + commit.id());
  }

  private void ask(String project, String id) {
    Query query = Queries.of(id, "Is a pump a seal?");
    query.setProject(project);
    send(system.cluster.catalogue().record(Topics.QUERIES, id, query), questions);
  }

  private void generate(String term) {
    GenerationRequest job = Requests.of(Pool.prompt(term), Duration.ofDays(1));
    send(system.cluster.catalogue().record(Topics.GENERATION_REQUESTS, 0, job.getId(), job), jobs);
  }

  private void send(ProducerRecord<String, byte[]> record, List<String> acknowledged) {
    try {
      sender.send(record);
      acknowledged.add(record.key());
    } catch (KafkaException | InterruptedException e) {
      System.out.println(record.key() + " was not acknowledged: " + e.getMessage());
    }
  }

  @Override
  public void close() {
    stopping = true;
    Uninterruptibles.joinUninterruptibly(thread);
    sender.close();
  }
}
