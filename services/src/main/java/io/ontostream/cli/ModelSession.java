package io.ontostream.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Models;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.tasks.AnswerTask;
import io.ontostream.core.generation.tasks.DefineTask;
import io.ontostream.core.generation.tasks.IntentionTasks;
import io.ontostream.core.generation.tasks.TermTasks;
import io.ontostream.core.injection.Injection;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.review.checks.restrictions.Verifier;
import io.ontostream.core.revision.Checker;
import io.ontostream.core.revision.Edits;
import io.ontostream.events.Answer;
import io.ontostream.events.Misalignment;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Query;
import io.ontostream.events.Report;
import io.ontostream.events.RestrictionVerdict;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.worker.ModelSettings;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A command's use of models. Closing it tells on standard error what became of their replies. */
public final class ModelSession implements AutoCloseable {
  /** Which of the added or changed terms a model is to review. */
  enum ReviewScope {
    NONE,
    WITHIN_BUDGET,
    ALL
  }

  private final ModelSettings settings;
  private final PrintWriter err;
  private final Models models;
  private final Assistant assistant;
  private final TermTasks tasks;
  private final ExecutorService threads;
  private final Map<ModelTask, Map<Outcome, Integer>> outcomes = new EnumMap<>(ModelTask.class);

  ModelSession(ModelSettings settings, Models models, PrintWriter err) {
    this.settings = settings;
    this.err = err;
    this.models = models;
    this.assistant = new Assistant(models, settings.modes(), this::count);
    this.tasks = new TermTasks(assistant);
    this.threads = Executors.newFixedThreadPool(settings.inFlight());
  }

  public Assistant assistant() {
    return assistant;
  }

  /**
   * Works on as many items at once as calls may be in flight. The results come lazily, in order.
   */
  public <T, R> Stream<R> map(List<T> items, Function<T, R> work) {
    return items.stream()
        .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), threads))
        .toList()
        .stream()
        .map(CompletableFuture::join);
  }

  /** The first of the items that the budget allows. */
  <T> List<T> affordable(Stream<T> wanted) {
    List<T> first = wanted.limit(settings.budget() + 1L).toList();
    if (first.size() <= settings.budget()) {
      return first;
    }
    err.printf(
        "Only the first %d terms go to a model; --model-budget allows more.%n", settings.budget());
    return first.subList(0, settings.budget());
  }

  /**
   * New reviews, by fingerprint, of those terms that models are to have a say in. The terms that a
   * model is to review come first in the budget.
   */
  Map<String, ReviewedTerm> amend(
      Map<String, Term> terms, Edits edits, ReviewScope scope, Consumer<String> progress) {
    Map<String, Term> edited =
        new HashMap<>(
            Maps.filterValues(terms, term -> tasks.reviewsEdits() && edits.include(term)));
    if (scope == ReviewScope.NONE && !edited.isEmpty()) {
      err.printf(
          "A model reviews the terms that a commit edits: add --since, or --review-all for all %d.%n",
          edited.size());
      edited.clear();
    }
    Predicate<Map.Entry<String, Term>> isEdited = term -> edited.containsKey(term.getKey());
    Stream<Map.Entry<String, Term>> wanted =
        terms.entrySet().stream()
            .sorted(
                Comparator.comparing((Map.Entry<String, Term> term) -> !isEdited.test(term))
                    .thenComparing(term -> term.getValue().entity()))
            .filter(isEdited.or(term -> tasks.wants(term.getValue())));
    List<Map.Entry<String, Term>> chosen =
        scope == ReviewScope.ALL ? wanted.toList() : affordable(wanted);
    if (scope == ReviewScope.ALL) {
      err.printf(
          "Reviewing every term takes %d calls to the model, besides those of its other tasks.%n",
          edited.size());
      err.flush();
    }
    var done = new AtomicInteger();
    return Maps.uniqueIndex(
        map(
                chosen,
                term -> {
                  ReviewedTerm reviewed =
                      tasks.review(
                          term.getValue(),
                          term.getKey(),
                          isEdited.test(term) ? edits.surroundings(term.getValue()) : null);
                  progress.accept(
                      "Asking models " + Progress.bar(done.incrementAndGet(), chosen.size()));
                  return reviewed;
                })
            .iterator(),
        ReviewedTerm::getFingerprint);
  }

  /** What the review of a commit asks of models, within the budget. */
  public Checker.SecondOpinions onEdits() {
    return (fresh, edits) -> amend(fresh, edits, ReviewScope.WITHIN_BUDGET, step -> {});
  }

  /** Checks one term, all on the calling thread, with no review by a model of its own accord. */
  public Report check(ProjectFiles files, String iri) {
    return Checker.check(
        files,
        null,
        entity -> entity.toStringID().equals(iri),
        Checker.Questions.ALL,
        (terms, edits) ->
            Maps.toMap(
                Maps.filterValues(terms, tasks::wants).keySet(),
                fingerprint ->
                    tasks.review(requireNonNull(terms.get(fingerprint)), fingerprint, null)),
        step -> {});
  }

  /** The training examples, with a model's definitions as far as the budget goes. */
  List<Misalignment> define(String project, List<Injection> injections) {
    var task = new DefineTask(assistant);
    int asked = affordable(injections.stream()).size();
    return Stream.concat(
            map(injections.subList(0, asked), injection -> task.example(project, injection)),
            injections.stream().skip(asked).map(injection -> task.fallback(project, injection)))
        .flatMap(Optional::stream)
        .toList();
  }

  /** The verdict on a Turtle document. */
  public RestrictionVerdict verify(String intention, String turtle) {
    RestrictionVerdict ours = Verifier.verify(intention, turtle);
    return IntentionTasks.canAmend(ours)
        ? IntentionTasks.amend(
            assistant, new Verifier(ProjectFiles.ofText("case.ttl", turtle)), intention, ours)
        : ours;
  }

  public Stream<Answer> answer(Snapshot snapshot, List<Query> queries) {
    var task = new AnswerTask(assistant);
    return map(queries, query -> task.answer(snapshot, query));
  }

  /** How many calls have brought no reply that could be read. */
  synchronized int failures() {
    return outcomes.values().stream()
        .mapToInt(
            counts ->
                counts.getOrDefault(Outcome.UNAVAILABLE, 0)
                    + counts.getOrDefault(Outcome.MALFORMED, 0))
        .sum();
  }

  private synchronized void count(ModelTask task, Outcome outcome) {
    outcomes
        .computeIfAbsent(task, absent -> new EnumMap<>(Outcome.class))
        .merge(outcome, 1, Integer::sum);
  }

  @Override
  public synchronized void close() {
    threads.shutdownNow();
    models.close();
    outcomes.forEach(
        (task, counts) ->
            err.printf(
                "Model %s, task %s: %s.%n",
                requireNonNull(settings.routes().get(task)).model(),
                ModelSettings.name(task),
                counts.entrySet().stream()
                    .map(
                        count ->
                            count.getValue()
                                + " "
                                + ModelSettings.name(count.getKey()).replace('_', ' '))
                    .collect(joining(", "))));
  }
}
