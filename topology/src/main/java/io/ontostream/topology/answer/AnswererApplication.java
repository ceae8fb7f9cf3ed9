package io.ontostream.topology.answer;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.generation.tasks.AnswerTask;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Query;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.PerRecordApplication;
import io.ontostream.topology.runtime.Wiring;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Consumes queries, and emits an answer or a refusal for each under the asker's id. */
public final class AnswererApplication extends PerRecordApplication<Query> {
  public static final String NAME = "answerer";

  /** Of one project on one partition. The last of them would wait for minutes. */
  static final int MAX_WAITING = 10_000;

  private final Catalogue catalogue;
  private final MeterRegistry meters;
  private final Library library;
  private final @Nullable AnswerTask modelTask;
  private final FairPool pool;

  /** {@code modelTask} is null where no model is configured. */
  public AnswererApplication(
      Catalogue catalogue,
      MeterRegistry meters,
      Library library,
      @Nullable AnswerTask modelTask,
      FairPool pool) {
    super(Topics.QUERIES, pool);
    this.catalogue = catalogue;
    this.meters = meters;
    this.library = library;
    this.modelTask = modelTask;
    this.pool = pool;
  }

  @Override
  public Wiring<?> wiring() {
    return offloading(NAME).rememberingPositions().sinks(Topics.ANSWERS, Topics.RECHECKS);
  }

  @Override
  protected String project(Query query) {
    return query.getProject();
  }

  @Override
  protected boolean isUrgent(Query query) {
    return true;
  }

  /** To wait for each answer would keep a project's questions to one core. */
  @Override
  protected boolean isQuick() {
    return false;
  }

  @Override
  protected List<Output<?>> work(Query query) throws InterruptedException {
    Timer.Sample started = Timer.start();
    Library.Current current = library.current(query);
    Snapshot snapshot = current.snapshot();
    Answer answer = withModel(query, snapshot, answer(query, snapshot));
    answer.setManualsRevision(current.manualsRevision());
    started.stop(meters.timer("ontostream.answer", "status", answer.getStatus().name()));
    return List.of(output(query, answer));
  }

  @Override
  protected List<Output<?>> failed(Query query, String cause) {
    return List.of(output(query, declined(query, "The question could not be worked on: " + cause)));
  }

  @Override
  protected Optional<Output<?>> refusal(Query query, int waiting) {
    if (waiting < MAX_WAITING) {
      return Optional.empty();
    }
    String reason = "%,d of this project's questions are waiting. Ask again later.";
    return Optional.of(output(query, declined(query, reason.formatted(waiting))));
  }

  /** A slow model holds up no other question. */
  private Answer withModel(Query query, Snapshot snapshot, Answer ours) {
    AnswerTask task = modelTask;
    return task != null && ours.getRevision() > 0 && task.wants(ours)
        ? pool.aside(Catalogue.project(query.getProject()), () -> task.amend(snapshot, query, ours))
        : ours;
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

  private Output<Answer> output(Query query, Answer answer) {
    answer.setProject(query.getProject());
    if (query.getEvent() != null || !query.getEquipment().isEmpty()) {
      answer.setAsked(query);
    }
    // Subscribers show each answer that comes, and no one has asked for a recheck.
    Topic<Answer> topic = query.getRecheck() ? Topics.RECHECKS : Topics.ANSWERS;
    return Output.of(catalogue, topic, catalogue.partition(query.getId()), query.getId(), answer);
  }
}
