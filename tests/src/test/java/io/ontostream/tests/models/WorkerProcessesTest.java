package io.ontostream.tests.models;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static io.ontostream.tests.models.MockModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Futures;
import io.ontostream.core.generation.Requests;
import io.ontostream.embedded.RegistryRoutes;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.node.Listener;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.worker.ModelSettings;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code run worker} as processes of their own, on a broker where nothing else runs. */
@Tag("long")
class WorkerProcessesTest {
  /** Few, so that the mock's delay limits the rate and a small machine's CPU does not. */
  private static final int SLOTS = 2;

  private static final int ROUNDS = 15;
  private static final Duration OUTAGE = Duration.ofSeconds(Long.getLong("outage.seconds", 40));

  @TempDir static Path data;
  @AutoClose private static RunningSystem system;

  private final List<Child> workers = new ArrayList<>();
  private final Map<String, GenerationResult> results = new ConcurrentHashMap<>();
  private final Catalogue catalogue = system.cluster().catalogue();

  @AutoClose private final KafkaProducer<String, byte[]> producer = system.cluster().producer();

  private final Follower follower =
      new Follower(
          system.cluster(),
          Topics.GENERATION_RESULTS,
          Follower.From.BEGINNING,
          record ->
              results.putIfAbsent(
                  record.key(), catalogue.serde(Topics.GENERATION_RESULTS).decode(record.value())));

  @AutoClose private MockModel model = new MockModel();
  @TempDir Path folder;

  @BeforeAll
  static void start() throws Exception {
    system = new RunningSystem(data, Listener.local(), ModelSettings.NONE, Set.of());
  }

  @AfterEach
  void stop() {
    follower.close();
    workers.forEach(Child::close);
  }

  @Test
  void fourWorkersGetThroughNearlyFourTimesAsMuchAsOne() throws IOException {
    model.follows(
        call -> {
          Thread.sleep(1000);
          return says("{}");
        });

    double one = jobsPerSecond(1);
    double four = jobsPerSecond(4);

    System.out.printf(
        "Jobs a second: %.2f with one worker, %.2f with four: %.2f times.%n",
        one, four, four / one);
    assertThat(four / one).isGreaterThanOrEqualTo(3.6);
    assertThat(model.mostInFlight()).isEqualTo(4 * SLOTS);
  }

  @Test
  void aKilledWorkersJobsAreDoneByAnother() throws IOException {
    model.follows(call -> MockModel.hangs());
    List<String> ids = queue(3 * SLOTS);
    startWorkers(1);
    eventually().until(() -> model.inFlight() == SLOTS);

    workers.remove(0).close();
    model.follows(call -> says("{}"));
    startWorkers(1);

    awaitReplies(ids);
    assertThat(model.calls()).hasSize(3 * SLOTS);
  }

  /** The outage is longer than a lock lasts. {@code -Doutage.seconds=600} makes it ten minutes. */
  @Test
  void noJobIsLostOrRunTwiceWhileTheServerIsDown() throws Exception {
    startWorkers(2);
    int port = URI.create(model.url()).getPort();
    model.close();
    List<String> ids = queue(3 * SLOTS);

    Thread.sleep(OUTAGE.toMillis());
    assertThat(results).doesNotContainKeys(ids.toArray(String[]::new));
    model = new MockModel(port, call -> says("{}"));

    awaitReplies(ids);
    assertThat(model.calls()).hasSize(3 * SLOTS);
  }

  private double jobsPerSecond(int count) throws IOException {
    startWorkers(count - workers.size());
    // Until every member has joined and has run a job.
    eventually()
        .until(
            () -> {
              awaitReplies(queue(2 * count * SLOTS));
              return model.mostInFlight() >= count * SLOTS;
            });
    long start = System.nanoTime();
    awaitReplies(queue(ROUNDS * count * SLOTS));
    return ROUNDS * count * SLOTS * 1e9 / (System.nanoTime() - start);
  }

  private void startWorkers(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      workers.add(
          Child.ontostream(
              folder,
              "run",
              "worker",
              "--bootstrap-servers",
              system.cluster().bootstrapServers(),
              "--schema-registry",
              system.address() + RegistryRoutes.PATH,
              "--data",
              Files.createTempDirectory(folder, "worker"),
              "--model-url",
              model.url(),
              "--model",
              "mock",
              "--model-in-flight",
              SLOTS));
    }
    workers.forEach(worker -> worker.awaitOutput("Running worker"));
  }

  private List<String> queue(int count) {
    List<String> ids = new ArrayList<>();
    List<Future<?>> sent = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      GenerationRequest job =
          Requests.of(Pool.prompt(UUID.randomUUID().toString()), Duration.ofHours(1));
      sent.add(producer.send(catalogue.record(Topics.GENERATION_REQUESTS, 0, job.getId(), job)));
      ids.add(job.getId());
    }

    sent.forEach(Futures::getUnchecked);
    return ids;
  }

  private void awaitReplies(List<String> ids) {
    eventually().until(() -> results.keySet().containsAll(ids));
    assertThat(ids).allMatch(id -> results.get(id).getFailure() == null);
  }
}
