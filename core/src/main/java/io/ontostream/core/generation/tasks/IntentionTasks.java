package io.ontostream.core.generation.tasks;

import io.ontostream.core.finding.Edit;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.reading.intention.Understanding;
import io.ontostream.core.review.checks.restrictions.Verifier;
import io.ontostream.events.Correctness;
import io.ontostream.events.ModelTask;
import io.ontostream.events.RestrictionVerdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Amends the verdict on an intention: read, classify, explain, repair. One use for each. */
public final class IntentionTasks {
  private final Assistant assistant;
  private final IntentionCase given;
  private final Set<String> models = new TreeSet<>();
  private RestrictionVerdict verdict;
  private @Nullable Understanding modelReading;
  private boolean isOpinion;

  private IntentionTasks(Assistant assistant, IntentionCase given, RestrictionVerdict ours) {
    this.assistant = assistant;
    this.given = given;
    this.verdict = RestrictionVerdict.newBuilder(ours).build();
  }

  /** No model helps where the input is unusable or the reasoner gave up. */
  public static boolean canAmend(RestrictionVerdict ours) {
    return ours.getVerdict() != Correctness.UNDECIDED || ours.getReaderUnsure();
  }

  /** The verdict, which names each model that had a part in it. */
  public static RestrictionVerdict amend(
      Assistant assistant, Verifier verifier, String intention, RestrictionVerdict ours) {
    if (!canAmend(ours)) {
      return ours;
    }
    var tasks = new IntentionTasks(assistant, IntentionCase.of(verifier, intention), ours);
    tasks.read();
    tasks.classify();
    if (tasks.verdict.getVerdict() == Correctness.INCORRECT) {
      tasks.explain();
      tasks.repair();
    }
    tasks.verdict.setModel(tasks.models.isEmpty() ? null : String.join(", ", tasks.models));
    tasks.verdict.setReaderUnsure(ours.getReaderUnsure());
    return tasks.verdict;
  }

  private void read() {
    if (!assistant.takes(ModelTask.READ, verdict.getReaderUnsure())) {
      return;
    }
    if (assistant.replaces(ModelTask.READ)) {
      verdict = Verifier.undecided("The model gave no usable reading of the intention.");
    }
    new RuleTask(given).ask(assistant).ifPresent(this::judge);
  }

  private void judge(Accepted<Understanding> read) {
    RestrictionVerdict judged = given.verifier().judge(read.value(), List.of());
    boolean stands =
        judged.getVerdict() == Correctness.UNDECIDED
            ? read.value().obstacle() != null
            : isSeconded(judged);
    if (stands) {
      verdict = judged;
      modelReading = read.value();
      models.add(read.model());
    }
  }

  /** The reasoner cannot tell whether a reading is faithful, so the direct question must agree. */
  private boolean isSeconded(RestrictionVerdict judged) {
    return assistant.replaces(ModelTask.READ)
        || assistant.replaces(ModelTask.CLASSIFY)
        || !assistant.takes(ModelTask.CLASSIFY, true)
        || ClassifyTask.ask(assistant, given)
            .filter(opinion -> opinion.value().isEmpty() == judged.getMistakes().isEmpty())
            .isPresent();
  }

  private void classify() {
    if (!assistant.replaces(ModelTask.CLASSIFY)) {
      return;
    }
    Optional<Accepted<List<String>>> opinion = ClassifyTask.ask(assistant, given);
    if (opinion.isEmpty()) {
      verdict = Verifier.undecided("The model gave no usable verdict.");
      return;
    }
    models.add(opinion.get().model());
    List<String> mistakes = opinion.get().value();
    Correctness correctness = mistakes.isEmpty() ? Correctness.CORRECT : Correctness.INCORRECT;
    isOpinion =
        correctness != verdict.getVerdict()
            || !Set.copyOf(mistakes).equals(Set.copyOf(verdict.getMistakes()));
    if (correctness != verdict.getVerdict()) {
      List<String> readings = verdict.getReadings();
      verdict = Verifier.undecided("");
      verdict.setReadings(readings);
    }
    if (isOpinion) {
      verdict.setVerdict(correctness);
      verdict.setMistakes(mistakes);
      verdict.setExplanation("This is a model's opinion, which the reasoner does not confirm.");
    }
  }

  private void explain() {
    if (assistant.takes(ModelTask.EXPLAIN, isOpinion)) {
      ExplainTask.ask(assistant, given, verdict.getMistakes())
          .ifPresent(
              text -> {
                verdict.setExplanation(
                    text.value() + (isOpinion ? " " + verdict.getExplanation() : ""));
                models.add(text.model());
              });
    }
  }

  /** With no claims there is nothing that the reasoner could hold a repair to. */
  private void repair() {
    if (verdict.getClaims().isEmpty()
        || !assistant.takes(ModelTask.REPAIR, verdict.getRepair() == null)) {
      return;
    }
    var task =
        new IntentionRepair(
            given,
            verdict,
            Objects.requireNonNullElseGet(
                modelReading, () -> given.verifier().read(given.intention())));
    Optional<Accepted<Edit>> edit = task.ask(assistant);
    edit.ifPresent(accepted -> models.add(accepted.model()));
    Optional<RestrictionVerdict> offered = edit.map(accepted -> task.offering(accepted.value()));
    verdict.setRepair(offered.map(RestrictionVerdict::getRepair).orElse(null));
    verdict.setRepaired(offered.map(RestrictionVerdict::getRepaired).orElse(null));
  }
}
