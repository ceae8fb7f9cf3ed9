package io.ontostream.worker;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.Service;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.ShareConsumer;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One member of a share group. It takes a few jobs, renews their locks while they run, and accepts
 * each only once its result is on Kafka, so that a worker's death hands its jobs to another.
 */
final class Member implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(Member.class);
  private static final Duration POLL = Duration.ofMillis(500);
  private static final Duration REJOIN_PAUSE = Duration.ofSeconds(1);

  /** A third of the shortest lock that a broker can have. */
  private static final Duration RENEWAL = Duration.ofSeconds(5);

  private final Supplier<ShareConsumer<String, byte[]>> group;
  private final Function<ConsumerRecord<String, byte[]>, CompletableFuture<?>> work;
  private final Thread thread = new Thread(this::serve, "worker-member");
  private volatile boolean closed;

  /** By offset, as a queue has one partition. */
  private final Map<Long, CompletableFuture<?>> running = new HashMap<>();

  Member(
      Supplier<ShareConsumer<String, byte[]>> group,
      Function<ConsumerRecord<String, byte[]>, CompletableFuture<?>> work) {
    this.group = group;
    this.work = work;
    thread.setDaemon(true);
    thread.start();
  }

  private void serve() {
    while (!closed) {
      // Closing the consumer frees its jobs at once.
      try (ShareConsumer<String, byte[]> consumer = group.get()) {
        while (!closed) {
          attend(consumer, consumer.poll(POLL));
        }
      } catch (KafkaException | IllegalStateException e) {
        LOG.warn("A worker joins its group again after: {}", Failures.describe(e));
        Uninterruptibles.sleepUninterruptibly(REJOIN_PAUSE);
      }
    }
  }

  private void attend(
      ShareConsumer<String, byte[]> consumer, ConsumerRecords<String, byte[]> held) {
    if (held.isEmpty()) {
      return;
    }
    // A renewed job comes back with the next poll, and must not be started again.
    Map<Long, CompletableFuture<?>> jobs = new HashMap<>();
    held.forEach(
        job ->
            jobs.put(
                job.offset(), running.computeIfAbsent(job.offset(), offset -> work.apply(job))));
    running
        .entrySet()
        .removeIf(lost -> lost.getValue().isDone() && !jobs.containsKey(lost.getKey()));
    CompletableFuture.allOf(jobs.values().toArray(CompletableFuture<?>[]::new))
        .handle((done, failure) -> true)
        .completeOnTimeout(false, RENEWAL.toMillis(), TimeUnit.MILLISECONDS)
        .join();
    if (!closed) {
      held.forEach(job -> consumer.acknowledge(job, settle(job.offset())));
      consumer.commitSync();
    }
  }

  private AcknowledgeType settle(long offset) {
    CompletableFuture<?> job = requireNonNull(running.get(offset));
    if (!job.isDone()) {
      return AcknowledgeType.RENEW;
    }
    running.remove(offset);
    return job.isCompletedExceptionally() ? AcknowledgeType.RELEASE : AcknowledgeType.ACCEPT;
  }

  /** Lets many members leave at the same time; {@link #close} waits for it. */
  void stop() {
    closed = true;
  }

  @Override
  public boolean isAlive() {
    return thread.isAlive();
  }

  @Override
  public void close() {
    stop();
    Uninterruptibles.joinUninterruptibly(thread, RENEWAL);
  }
}
