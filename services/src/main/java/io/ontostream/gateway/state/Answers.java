package io.ontostream.gateway.state;

import com.google.common.collect.Maps;
import io.ontostream.events.Answer;
import io.ontostream.events.Feedback;
import io.ontostream.events.QuestionRow;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.answer.AnswerTables;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.ClusterAdmin;
import io.ontostream.topology.runtime.GlobalStores;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.Threads;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.state.QueryableStoreTypes;

/**
 * This process's tables of answers and complaints, and the requests that wait for a record of them.
 */
public final class Answers {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** An answer is awaited by its id, and feedback by itself. */
  private final Map<Object, CompletableFuture<SpecificRecord>> awaited = new ConcurrentHashMap<>();

  /** The tables' own thread must not write to a client. */
  private final Executor replies = Threads.unbounded("reply");

  private final GlobalStores stores;
  private final Duration retention;

  /** Sends what the awaited record follows from. */
  public interface Cause {
    void send() throws InterruptedException;
  }

  public Answers(Cluster cluster, Path stateFolder, Services services) throws IOException {
    try (var admin = new ClusterAdmin(cluster)) {
      this.retention = admin.duration(Topics.ANSWERS, TopicConfig.RETENTION_MS_CONFIG);
    }
    Topology topology = AnswerTables.topology(cluster.catalogue(), retention, this::arrived);
    this.stores = services.add(new GlobalStores(topology, Topics.ANSWERS, cluster, stateFolder));
  }

  /** No thread waits for it, so one project's questions cannot use up the server's. */
  public CompletableFuture<Answer> answerTo(String id, Cause question) throws InterruptedException {
    return expect(id, question, "No answer came within a minute. Is an answerer running?")
        .thenApply(Answer.class::cast);
  }

  /** Completes when the next report of gaps will show the feedback. */
  public CompletableFuture<?> arrivalOf(Feedback feedback, Cause sending)
      throws InterruptedException {
    return expect(
        feedback, sending, "The feedback was stored, but did not come back within a minute.");
  }

  /** Waits a while for the answers to these rechecks, which then are in the tables. */
  public void awaitRechecks(Collection<String> ids, Cause sending, Duration patience)
      throws InterruptedException {
    Map<String, CompletableFuture<SpecificRecord>> all =
        Maps.toMap(ids, id -> awaited.computeIfAbsent(id, absent -> new CompletableFuture<>()));
    try {
      sending.send();
      CompletableFuture.allOf(all.values().toArray(CompletableFuture<?>[]::new))
          .completeOnTimeout(null, patience.toMillis(), TimeUnit.MILLISECONDS)
          .join();
    } finally {
      all.forEach(awaited::remove);
    }
  }

  /** {@code beginning} is the project's, in milliseconds since 1970. */
  public List<AnswerTables.History> histories(String project, long beginning) {
    var tables =
        new AnswerTables(
            name -> stores.store(name, QueryableStoreTypes.<String, QuestionRow>keyValueStore()));
    return tables.histories(
        project, Math.max(beginning, Instant.now().minus(retention).toEpochMilli()));
  }

  private CompletableFuture<SpecificRecord> expect(Object key, Cause cause, String otherwise)
      throws InterruptedException {
    CompletableFuture<SpecificRecord> record =
        awaited.computeIfAbsent(key, absent -> new CompletableFuture<>());
    CompletableFuture<SpecificRecord> reply =
        record
            .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
            .handleAsync(
                (value, late) -> {
                  if (late != null) {
                    awaited.remove(key, record);
                    throw new KafkaException(otherwise, late);
                  }
                  return value;
                },
                replies);
    cause.send();
    return reply;
  }

  private void arrived(SpecificRecord record) {
    CompletableFuture<SpecificRecord> request =
        awaited.remove(record instanceof Answer answer ? answer.getId() : record);
    if (request != null) {
      request.complete(record);
    }
  }
}
