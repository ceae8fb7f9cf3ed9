package io.ontostream.topology.answer;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.generation.tasks.AnswerTask;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Query;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.generation.PooledModels;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.PerRecordApplication;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Consumes queries, and emits an answer or a refusal for each under the asker's id. */
public final class AnswererApplication extends PerRecordApplication<Query> {

  private final ExecutorService waitingForModels =
      Threads.pool("answer-model", PooledModels.OPEN_JOBS);
  private final @Nullable AnswerTask modelTask;
  private final Catalogue catalogue;
  private final MeterRegistry meters;
  private final Library library;

  /**
   * {@code modelTask} is null where no model is configured. Its reader of knowledge joins {@code
   * services}.
   */
  public AnswererApplication(
      Cluster cluster, MeterRegistry meters, @Nullable AnswerTask modelTask, Services services) {
    super("answerer", Topics.QUERIES, Threads.pool("answer"));
    this.modelTask = modelTask;
    this.catalogue = cluster.catalogue();
    this.meters = meters;
    this.library = new Library(cluster, services);
  }

  @Override
  protected boolean isUrgent(Query query) {
    return true;
  }

  @Override
  protected CompletableFuture<List<ProducerRecord<String, byte[]>>> start(Query query) {
    Timer.Sample started = Timer.start();
    return library
        .snapshot(query)
        .thenComposeAsync(snapshot -> withModel(query, snapshot, answer(query, snapshot)), pool)
        .thenApply(
            answer -> {
              started.stop(meters.timer("ontostream.answer", "status", answer.getStatus().name()));
              return records(query, answer);
            });
  }

  @Override
  protected List<ProducerRecord<String, byte[]>> failed(Query query, String cause) {
    return records(query, declined(query, "The question could not be worked on: " + cause));
  }

  /** On threads of its own, so that a slow model holds up no other question. */
  private CompletableFuture<Answer> withModel(Query query, Snapshot snapshot, Answer ours) {
    AnswerTask task = modelTask;
    return task != null && ours.getRevision() > 0 && task.wants(ours)
        ? CompletableFuture.supplyAsync(() -> task.amend(snapshot, query, ours), waitingForModels)
        : CompletableFuture.completedFuture(ours);
  }

  private static Answer answer(Query query, Snapshot snapshot) {
    Answer answer = snapshot.answer(query);
    // Every answer is cited, so manuals alone are not enough.
    return answer.getRevision() == 0
        ? declined(query, "The project has no usable ontology on main yet. Publish one first.")
        : answer;
  }

  private static Answer declined(Query query, String reason) {
    return Answer.newBuilder()
        .setId(query.getId())
        .setStatus(AnswerStatus.DECLINED)
        .setText(reason)
        .build();
  }

  private List<ProducerRecord<String, byte[]>> records(Query query, Answer answer) {
    answer.setProject(query.getProject());
    return List.of(
        catalogue.record(
            Topics.ANSWERS, catalogue.partition(query.getId()), query.getId(), answer));
  }

  @Override
  public void close() {
    super.close();
    waitingForModels.shutdownNow();
  }
}
