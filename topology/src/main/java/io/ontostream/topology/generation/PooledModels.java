package io.ontostream.topology.generation;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Mode;
import io.ontostream.core.generation.Models;
import io.ontostream.core.generation.Requests;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.topology.runtime.Service;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.errors.RetriableException;

/**
 * Sends prompts to the worker pool, and hands each result to those who wait for it.
 *
 * <p>It keeps nothing durable. A processor parks its input in its store, and after a crash asks
 * again under the same ids, which the pool answers from its cache.
 */
public final class PooledModels implements Models, Service {
  /** How many jobs a processor has with the pool at once. A thread waits for each. */
  public static final int OPEN_JOBS = 512;

  private record Job(GenerationRequest request, CompletableFuture<GenerationResult> result) {}

  private final Catalogue catalogue;
  private final MeterRegistry meters;
  private final Function<Lane, Duration> patience;
  private final KafkaProducer<String, byte[]> producer;
  private final Map<String, Job> waiting = new ConcurrentHashMap<>();
  private final Follower results;

  /** {@code patience} gives the time from a job's sending to its deadline. */
  public PooledModels(Cluster cluster, Function<Lane, Duration> patience, MeterRegistry meters) {
    this.patience = patience;
    this.catalogue = cluster.catalogue();
    this.meters = meters;
    this.producer = cluster.producer();
    this.results =
        new Follower(cluster, Topics.GENERATION_RESULTS, Follower.From.NOW, this::deliver);
    meters.gaugeMapSize("ontostream.model.waiting", List.of(), waiting);
  }

  /** An assistant on this pool, whose outcomes are metrics. */
  public Assistant assistant(Map<ModelTask, Mode> modes) {
    return new Assistant(
        this,
        modes,
        (task, outcome) ->
            meters
                .counter("ontostream.model.outcomes", "task", tag(task), "outcome", tag(outcome))
                .increment());
  }

  @Override
  public GenerationResult generate(Prompt prompt) {
    Lane lane = Lane.of(prompt.getTask());
    var mine = new Job(Requests.of(prompt, patience.apply(lane)), new CompletableFuture<>());
    Job job = waiting.computeIfAbsent(mine.request().getId(), id -> mine);
    long start = System.nanoTime();
    try {
      if (job.equals(mine)) {
        send(lane, job);
      }
      return job.result().get(remaining(job), TimeUnit.MILLISECONDS);
    } catch (TimeoutException | ExecutionException e) {
      return Requests.failed(job.request(), "no worker answered in time");
    } catch (CancellationException e) {
      return generate(prompt);
    } catch (InterruptedException e) {
      // Another project may wait for the same job, and must then send it for itself.
      if (waiting.remove(mine.request().getId(), mine)) {
        mine.result().cancel(false);
      }
      throw Requests.stopped(e);
    } finally {
      waiting.remove(mine.request().getId(), mine);
      meters
          .timer("ontostream.model.jobs", "task", tag(prompt.getTask()))
          .record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
    }
  }

  /** Tries until the deadline, since the producer gives up on a broker after a minute. */
  private void send(Lane lane, Job job)
      throws ExecutionException, InterruptedException, TimeoutException {
    results.caughtUp().get(remaining(job), TimeUnit.MILLISECONDS);
    while (true) {
      try {
        producer
            .send(catalogue.record(lane.topic(), 0, job.request().getId(), job.request()))
            .get(remaining(job), TimeUnit.MILLISECONDS);
        return;
      } catch (ExecutionException e) {
        if (!(e.getCause() instanceof RetriableException) || remaining(job) <= 0) {
          throw e;
        }
      }
    }
  }

  /**
   * The first result wins, unless it is the failure of an earlier request that waited less long.
   */
  private void deliver(ConsumerRecord<String, byte[]> record) {
    Job job = waiting.get(Strings.nullToEmpty(record.key()));
    if (job != null) {
      GenerationResult result = catalogue.serde(Topics.GENERATION_RESULTS).decode(record.value());
      if (result.getFailure() == null || result.getDeadline() >= job.request().getDeadline()) {
        job.result().complete(result);
      }
    }
  }

  private static long remaining(Job job) {
    return Requests.remainingMillis(job.request());
  }

  private static String tag(Enum<?> value) {
    return Ascii.toLowerCase(value.name());
  }

  @Override
  public boolean isReady() {
    return results.isReady();
  }

  @Override
  public boolean isAlive() {
    return results.isAlive();
  }

  @Override
  public void close() {
    results.close();
    producer.close(Duration.ofSeconds(5));
  }
}
