package io.ontostream.evaluation.bench;

import static java.util.Objects.requireNonNull;

import io.ontostream.core.answering.Queries;
import io.ontostream.events.Passage;
import io.ontostream.events.Query;
import io.ontostream.gateway.Sender;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Follower;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** Times distinct questions from a producer's send to a consumer's read of the committed answer. */
public final class QuestionBench {
  private static final int PER_SECOND = 50;

  /** Slow enough for the distinct questions to last through a long review. */
  private static final int PER_SECOND_BESIDE_A_REVIEW = 3;

  private final Path ontology;
  private final Path documents;
  private final QuestionLoad load;
  private final Table table;

  public QuestionBench(
      Path ontology,
      Path documents,
      List<Passage> passages,
      List<String> questions,
      PrintWriter out) {
    this.ontology = ontology;
    this.documents = documents;
    this.load = QuestionLoad.of(questions, passages);
    this.table = new Table(out);
  }

  /** With {@code beside}, the questions are asked while that ontology has its first review. */
  public void run(Path scratch, @Nullable Path beside) throws IOException, InterruptedException {
    table.heading(ontology + " with " + documents);
    List<String> timed = Stream.concat(load.given().stream(), load.made().stream()).toList();
    try (var server = new Server(Files.createTempDirectory(scratch, "questions"))) {
      table.row(
          "first publish --wait",
          server.publish(ontology, new Processes(), "--documents=" + documents),
          "");
      server.project().ask(load.warmUp().get(0));
      Cluster cluster = server.connection().cluster();
      report("to warm up", PER_SECOND, ask(cluster, load.warmUp(), PER_SECOND, () -> true));
      if (beside == null) {
        CpuUse before = server.cpu();
        report("when warm", PER_SECOND, ask(cluster, timed, PER_SECOND, () -> true));
        table.note(server.cpu().since(before, timed.size(), "question"));
      } else {
        askBeside(server, cluster, timed, beside);
      }
    }
  }

  private void askBeside(Server server, Cluster cluster, List<String> questions, Path other)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process review =
        Processes.ontostream(
                "publish", other, "--project=beside", "--wait", "--server=" + server.address)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
    report(
        "during a review",
        PER_SECOND_BESIDE_A_REVIEW,
        ask(cluster, questions, PER_SECOND_BESIDE_A_REVIEW, review::isAlive));
    String overlap = review.isAlive() ? ", after the last question" : "";
    int status = review.waitFor();
    table.row(
        "that review, of " + other.getFileName(),
        Samples.secondsSince(start),
        "exit status " + status + overlap);
  }

  private void report(String when, int perSecond, Samples latency) {
    table.row(
        "%,d questions %s, %d a second".formatted(latency.size(), when, perSecond),
        latency.median(),
        "p99 %.3f s".formatted(latency.percentile(99)));
  }

  /** Each is timed from when it was due, so that a stall counts against all that it delays. */
  private static Samples ask(
      Cluster cluster, List<String> questions, int perSecond, BooleanSupplier goOn)
      throws IOException, InterruptedException {
    var latency = new Samples();
    var answered = new Semaphore(0);
    Map<String, Long> due = new ConcurrentHashMap<>();
    Consumer<ConsumerRecord<String, byte[]>> time =
        answer -> {
          latency.addSecondsSince(requireNonNull(due.get(answer.key())));
          answered.release();
        };
    try (var answers = new Follower(cluster, Topics.ANSWERS, Follower.From.NOW, time);
        var sender = new Sender(cluster)) {
      answers.caughtUp().join();
      long start = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(200);
      for (int index = 0; index < questions.size() && goOn.getAsBoolean(); index++) {
        Query query = Queries.of(UUID.randomUUID().toString(), questions.get(index));
        query.setProject(Server.PROJECT);
        long at = start + TimeUnit.SECONDS.toNanos(index) / perSecond;
        due.put(query.getId(), at);
        TimeUnit.NANOSECONDS.sleep(at - System.nanoTime());
        sender.send(cluster.catalogue().record(Topics.QUERIES, query.getId(), query));
      }
      if (!answered.tryAcquire(due.size(), 2, TimeUnit.MINUTES)) {
        throw new IOException(due.size() - latency.size() + " questions were never answered.");
      }
    }
    return latency;
  }
}
