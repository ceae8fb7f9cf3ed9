package io.ontostream.topology.runtime;

import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.schemas.Topic;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.WakeupException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands every committed record of a topic, from all its partitions, to a listener. */
public final class Follower implements Service {
  private static final Logger LOG = LoggerFactory.getLogger(Follower.class);

  public enum From {
    BEGINNING,
    NOW
  }

  private final KafkaConsumer<String, byte[]> consumer;
  private final Consumer<ConsumerRecord<String, byte[]>> listener;
  private final CompletableFuture<@Nullable Void> caughtUp = new CompletableFuture<>();
  private final Thread thread;

  public Follower(
      Cluster cluster,
      Topic<?> topic,
      From from,
      Consumer<ConsumerRecord<String, byte[]>> listener) {
    this.consumer = cluster.consumer();
    this.listener = listener;
    String name = cluster.catalogue().name(topic);
    List<TopicPartition> partitions = cluster.partitions(topic);
    this.thread = new Thread(() -> follow(partitions, from), "follow-" + name);
    thread.setDaemon(true);
    thread.start();
  }

  /** Completes when the listener has had all that was committed before the follower started. */
  public CompletableFuture<@Nullable Void> caughtUp() {
    return caughtUp;
  }

  private void follow(List<TopicPartition> partitions, From from) {
    try {
      consumer.assign(partitions);
      Map<TopicPartition, Long> ends = ends(partitions);
      if (from == From.NOW) {
        ends.forEach(consumer::seek);
      }
      while (true) {
        if (!caughtUp.isDone() && reached(ends)) {
          caughtUp.complete(null);
        }
        consumer.poll(Duration.ofMillis(caughtUp.isDone() ? 1000 : 20)).forEach(this::deliver);
      }
    } catch (WakeupException e) {
      LOG.debug("{} was closed", thread.getName());
    } finally {
      // It has nothing to commit, and would otherwise wait out its last fetch.
      consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
  }

  private Map<TopicPartition, Long> ends(List<TopicPartition> partitions) {
    while (true) {
      try {
        return consumer.endOffsets(partitions);
      } catch (TimeoutException e) {
        LOG.warn("Waiting for Kafka: {}", e.getMessage());
      }
    }
  }

  private boolean reached(Map<TopicPartition, Long> ends) {
    try {
      return ends.entrySet().stream()
          .allMatch(end -> consumer.position(end.getKey()) >= end.getValue());
    } catch (TimeoutException e) {
      return false;
    }
  }

  private void deliver(ConsumerRecord<String, byte[]> record) {
    Failures.retryOrSkip(record.topic(), () -> listener.accept(record));
  }

  @Override
  public boolean isReady() {
    return caughtUp.isDone() && isAlive();
  }

  @Override
  public boolean isAlive() {
    return thread.isAlive();
  }

  @Override
  public void close() {
    consumer.wakeup();
    Uninterruptibles.joinUninterruptibly(thread, Duration.ofSeconds(5));
  }
}
