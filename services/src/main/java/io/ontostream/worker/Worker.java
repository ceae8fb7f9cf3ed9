package io.ontostream.worker;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.core.generation.Requests;
import io.ontostream.events.DeadLetter;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.SchemaRegistry;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.generation.Lane;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.DeadLetters;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.Service;
import io.ontostream.topology.runtime.Threads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One process of the pool: it takes jobs from the queues, calls models, and emits the results. */
public final class Worker implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

  private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);

  /** A member takes new jobs only when all that it holds are done, so many small ones are best. */
  private static final int MAX_MEMBERS = 16;

  /** Kafka drops a job silently after its fifth delivery. */
  private static final int LAST_DELIVERY = 5;

  private final Catalogue catalogue;
  private final MeterRegistry meters;
  private final Router router;
  private final Admin admin;
  private final KafkaProducer<String, byte[]> producer;
  private final Follower earlierResults;
  private final List<ExecutorService> pools = new ArrayList<>();
  private final List<Member> members = new ArrayList<>();

  public Worker(
      Cluster cluster,
      ModelSettings settings,
      Map<String, String> environment,
      MeterRegistry meters)
      throws InterruptedException {
    this.catalogue = cluster.catalogue();
    this.meters = meters;
    this.router = new Router(settings, environment, meters);
    this.admin = cluster.admin();
    this.producer = cluster.producer();
    // The results topic is the pool's cache: it is shared, and it outlives each worker.
    this.earlierResults =
        new Follower(
            cluster,
            Topics.GENERATION_RESULTS,
            Follower.From.BEGINNING,
            record ->
                router.remember(catalogue.serde(Topics.GENERATION_RESULTS).decode(record.value())));
    serve(
        Lane.URGENT,
        new ShareGroup(cluster, admin, Lane.URGENT),
        Math.max(1, settings.inFlight() / 4));
    serve(Lane.BULK, new ShareGroup(cluster, admin, Lane.BULK), settings.inFlight());
  }

  private void serve(Lane lane, ShareGroup group, int slots) {
    Gauge.builder("ontostream.model.queue.depth", group::depth)
        .tag("lane", ModelSettings.name(lane))
        .register(meters);
    ExecutorService pool = Threads.pool("job-" + ModelSettings.name(lane), slots);
    pools.add(pool);
    int count = Math.min(slots, MAX_MEMBERS);
    for (int member = 0; member < count; member++) {
      int share = (slots + member) / count;
      members.add(
          new Member(
              () -> group.join(share),
              job -> CompletableFuture.runAsync(() -> carryOut(lane, job), pool)));
    }
  }

  private void carryOut(Lane lane, ConsumerRecord<String, byte[]> job) {
    try {
      while (true) {
        try {
          earlierResults.caughtUp().get();
          answer(lane, job);
          return;
        } catch (ExecutionException | SchemaRegistry.UnavailableException e) {
          // To release the job would use up its deliveries within a second.
          LOG.warn("The worker will try again after: {}", Failures.describe(e));
          Thread.sleep(RETRY_PAUSE.toMillis());
        }
      }
    } catch (InterruptedException e) {
      throw Requests.stopped(e);
    }
  }

  private void answer(Lane lane, ConsumerRecord<String, byte[]> job)
      throws ExecutionException, InterruptedException {
    GenerationRequest request;
    try {
      request = catalogue.serde(lane.topic()).decode(requireNonNullElse(job.value(), new byte[0]));
    } catch (RuntimeException e) {
      Failures.rethrowIfTransient(e);
      deadLetter(job, Failures.describe(e));
      return;
    }
    if (!request.getId().equals(Requests.id(request.getPrompt()))) {
      deadLetter(job, "The job's id is not the hash of its prompt, and would corrupt the cache.");
    } else if (job.deliveryCount().orElse((short) 1) >= LAST_DELIVERY) {
      deadLetter(job, "Every worker that took the job stopped before it was done.");
      emit(Requests.failed(request, "every worker that took the job stopped"));
    } else {
      emit(router.run(request, lane.maxAttempts()));
    }
  }

  private void emit(GenerationResult result) throws ExecutionException, InterruptedException {
    producer.send(catalogue.record(Topics.GENERATION_RESULTS, result.getId(), result)).get();
  }

  private void deadLetter(ConsumerRecord<String, byte[]> job, String cause)
      throws ExecutionException, InterruptedException {
    Output<DeadLetter> letter =
        new DeadLetters("worker", catalogue, meters)
            .report(
                job.topic(), job.partition(), Strings.nullToEmpty(job.key()), job.value(), cause);
    producer.send(letter.record(catalogue)).get();
  }

  @Override
  public boolean isReady() {
    return earlierResults.isReady();
  }

  @Override
  public boolean isAlive() {
    return earlierResults.isAlive() && members.stream().allMatch(Member::isAlive);
  }

  @Override
  public void close() {
    members.forEach(Member::stop);
    // This ends the jobs that the members wait for.
    pools.forEach(ExecutorService::shutdownNow);
    members.forEach(Member::close);
    router.close();
    earlierResults.close();
    producer.close(Duration.ofSeconds(5));
    admin.close(Duration.ZERO);
  }
}
