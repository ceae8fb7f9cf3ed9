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
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.ShareConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.WakeupException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One member of a share group. It takes a few jobs, renews their locks while they run, and accepts
 * each only once its result is on Kafka, so that a worker's death hands its jobs to another.
 */
final class Member implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(Member.class);
  private static final Duration POLL = Duration.ofSeconds(1);

  /** A third of the shortest lock that a broker can have. */
  private static final Duration RENEWAL = Duration.ofSeconds(5);

  private final ShareConsumer<String, byte[]> consumer;
  private final Function<ConsumerRecord<String, byte[]>, CompletableFuture<?>> work;
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final Thread thread = new Thread(this::serve, "worker-member");

  /** By offset, as a queue has one partition. */
  private final Map<Long, CompletableFuture<?>> running = new HashMap<>();

  Member(
      ShareConsumer<String, byte[]> consumer,
      Function<ConsumerRecord<String, byte[]>, CompletableFuture<?>> work) {
    this.consumer = consumer;
    this.work = work;
    thread.setDaemon(true);
    thread.start();
  }

  private void serve() {
    try (consumer) {
      while (!closed.isDone()) {
        ConsumerRecords<String, byte[]> held = consumer.poll(POLL);
        if (!held.isEmpty()) {
          attend(held);
        }
      }
    } catch (WakeupException e) {
      LOG.debug("{} was closed", thread.getName());
    } catch (KafkaException e) {
      LOG.error("A worker has stopped: {}", Failures.describe(e));
    }
  }

  /** A renewed job comes back with the next poll, and must not be started again. */
  private void attend(ConsumerRecords<String, byte[]> held) {
    Map<Long, CompletableFuture<?>> renewed = new HashMap<>(running);
    running.clear();
    for (ConsumerRecord<String, byte[]> job : held) {
      CompletableFuture<?> started = renewed.get(job.offset());
      running.put(job.offset(), started == null ? work.apply(job) : started);
    }
    CompletableFuture.anyOf(
            closed, CompletableFuture.allOf(running.values().toArray(CompletableFuture<?>[]::new)))
        .handle((done, failure) -> true)
        .completeOnTimeout(false, RENEWAL.toMillis(), TimeUnit.MILLISECONDS)
        .join();
    if (closed.isDone()) {
      // Leaving the group frees the jobs at once.
      return;
    }
    held.forEach(job -> consumer.acknowledge(job, settle(job.offset())));
    consumer.commitSync();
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
    closed.complete(true);
    consumer.wakeup();
  }

  @Override
  public boolean isAlive() {
    return thread.isAlive();
  }

  @Override
  public void close() {
    stop();
    Uninterruptibles.joinUninterruptibly(thread, Duration.ofSeconds(5));
  }
}
