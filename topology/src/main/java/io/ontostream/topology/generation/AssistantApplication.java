package io.ontostream.topology.generation;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.tasks.DefineTask;
import io.ontostream.core.generation.tasks.TermTasks;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Spending;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.inject.InjectorApplication;
import io.ontostream.topology.review.TermRecords;
import io.ontostream.topology.runtime.Input;
import io.ontostream.topology.runtime.Offloader;
import io.ontostream.topology.runtime.PerRecordApplication;
import io.ontostream.topology.runtime.Task;
import io.ontostream.topology.runtime.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Consumes terms with their findings, and emits the reviews and training examples that models have
 * amended. The questioner and the injector emit theirs meanwhile, so nothing waits for this
 * processor.
 */
public final class AssistantApplication extends PerRecordApplication<TermEvent> {

  private final Catalogue catalogue;
  private final TermTasks tasks;
  private final DefineTask definitions;
  private final int budget;

  /** {@code budget} is how many terms of one revision may go to models. */
  public AssistantApplication(Catalogue catalogue, Assistant assistant, int budget) {
    super("assistant", Topics.FINDINGS, Threads.pool("assist", PooledModels.OPEN_JOBS));
    this.catalogue = catalogue;
    this.tasks = new TermTasks(assistant);
    this.definitions = new DefineTask(assistant);
    this.budget = budget;
  }

  @Override
  public Consumer<Input> open(Task task) {
    var offloader = new Offloader<>(task, this, Duration.ZERO);
    return input -> {
      TermEvent event = task.decode(Topics.FINDINGS, input);
      if ((wantsReview(event) || wantsExample(event)) && spend(task, event)) {
        offloader.accept(input);
      }
    };
  }

  /** Each partition has a share of the budget, so the whole holds however many instances run. */
  private boolean spend(Task task, TermEvent event) {
    String key = "spent/" + event.getProject();
    int spent =
        task.state()
            .get(key, Spending.class)
            .filter(known -> known.getSerial() == event.getSerial())
            .map(Spending::getTerms)
            .orElse(0);
    int partitions = TermRecords.spread(catalogue.layout().partitions(), event);
    if (spent >= (budget + task.partition() % partitions) / partitions) {
      task.meters().counter("ontostream.model.over.budget").increment();
      return false;
    }
    task.state().put(key, Spending.class, new Spending(event.getSerial(), spent + 1));
    return true;
  }

  @Override
  protected CompletableFuture<List<ProducerRecord<String, byte[]>>> start(TermEvent event) {
    return supplyAsync(
        () -> {
          Term term = TermCodec.read(event.getContent());
          return Stream.concat(review(event, term).stream(), example(event, term).stream())
              .toList();
        },
        pool);
  }

  private boolean wantsReview(TermEvent event) {
    return event.getUndecided() == null
        && ((event.getSurroundings() != null && tasks.reviewsEdits())
            || tasks.wants(
                event.getContent().getDefinition() != null,
                event.getReaderUnsure(),
                event.getFindings()));
  }

  private boolean wantsExample(TermEvent event) {
    return event.getInject() && definitions.isOn() && !event.getContent().getAxioms().isEmpty();
  }

  private Optional<ProducerRecord<String, byte[]>> review(TermEvent event, Term term) {
    if (!wantsReview(event)) {
      return Optional.empty();
    }
    ReviewedTerm amended = tasks.review(term, event.getFingerprint(), event.getSurroundings());
    return amended.getModels().isEmpty() || amended.getUndecided() != null
        ? Optional.empty()
        : Optional.of(TermRecords.reviewed(catalogue, event, amended));
  }

  private Optional<ProducerRecord<String, byte[]>> example(TermEvent event, Term term) {
    if (!wantsExample(event)) {
      return Optional.empty();
    }
    return InjectorApplication.INJECTOR
        .inject(term)
        .flatMap(injection -> definitions.written(event.getProject(), injection))
        .map(example -> InjectorApplication.record(catalogue, example));
  }
}
