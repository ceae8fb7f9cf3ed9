package io.ontostream.topology.generation;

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
import io.ontostream.topology.review.TermApplication;
import io.ontostream.topology.review.TermRecords;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Input;
import io.ontostream.topology.runtime.Offloader;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.Store;
import io.ontostream.topology.runtime.Table;
import io.ontostream.topology.runtime.Task;
import io.ontostream.topology.runtime.Wiring;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Consumes terms with their findings, and emits the reviews and training examples that models have
 * amended. The questioner and the injector emit theirs meanwhile, so nothing waits for this
 * processor.
 */
public final class AssistantApplication extends TermApplication {
  public static final String NAME = "assistant";

  /** By project. */
  public static final Store<Spending> SPENT = new Store<>("spent", Spending.class);

  private final TermTasks tasks;
  private final DefineTask definitions;
  private final int budget;

  /** {@code budget} is how many terms of one revision may go to models. */
  public AssistantApplication(Catalogue catalogue, Assistant assistant, int budget, FairPool pool) {
    super(Topics.FINDINGS, catalogue, pool);
    this.tasks = new TermTasks(assistant);
    this.definitions = new DefineTask(assistant);
    this.budget = budget;
  }

  @Override
  public Wiring<?> wiring() {
    return new Wiring<>(NAME, task -> new Selection(task, new Offloader<>(task, this)))
        .source(Topics.FINDINGS, this::onTerm)
        .stores(List.of(parked(Topics.FINDINGS), SPENT))
        .sinks(Topics.COMPETENCY_QUESTIONS, Topics.MISALIGNMENTS);
  }

  private record Selection(Task task, Offloader<TermEvent> offloader) {}

  private void onTerm(Selection selection, Input<TermEvent> input) {
    TermEvent event = input.value();
    if ((wantsReview(event) || wantsExample(event)) && spend(selection.task(), event)) {
      selection.offloader().accept(input);
    }
  }

  /** A model is never quick, so nothing waits for one. */
  @Override
  protected boolean isQuick() {
    return false;
  }

  /** Each partition has a share of the budget, so the whole holds however many instances run. */
  private boolean spend(Task task, TermEvent event) {
    Table<Spending> spending = task.table(SPENT);
    int spent =
        spending
            .get(event.getProject())
            .filter(known -> known.getSerial() == event.getSerial())
            .map(Spending::getTerms)
            .orElse(0);
    int partitions = TermRecords.spread(catalogue.layout().partitions(), event);
    if (spent >= (budget + task.partition() % partitions) / partitions) {
      task.meters().counter("ontostream.model.over.budget").increment();
      return false;
    }
    spending.put(event.getProject(), new Spending(event.getSerial(), spent + 1));
    return true;
  }

  @Override
  protected List<Output<?>> work(TermEvent event) {
    Term term = TermCodec.read(event.getContent());
    return Stream.concat(review(event, term).stream(), example(event, term).stream()).toList();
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

  private Optional<Output<?>> review(TermEvent event, Term term) {
    if (!wantsReview(event)) {
      return Optional.empty();
    }
    ReviewedTerm amended = tasks.review(term, event.getFingerprint(), event.getSurroundings());
    return amended.getModels().isEmpty() || amended.getUndecided() != null
        ? Optional.empty()
        : Optional.of(TermRecords.reviewed(catalogue, event, amended));
  }

  private Optional<Output<?>> example(TermEvent event, Term term) {
    if (!wantsExample(event)) {
      return Optional.empty();
    }
    return InjectorApplication.INJECTOR
        .inject(term)
        .flatMap(injection -> definitions.written(event.getProject(), injection))
        .map(example -> InjectorApplication.record(catalogue, example));
  }
}
