package io.ontostream.core.generation.tasks;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.Checks;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.TermReview;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.Opinions;
import io.ontostream.core.review.repairs.Proposal;
import io.ontostream.core.revision.ReviewedTerms;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.ModelTask;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Severity;
import io.ontostream.events.Surroundings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Amends a term's review with what models make of it: claims, its own review, repairs, then
 * questions.
 */
public final class TermTasks {
  private static final int MAX_TEXTS = 4;
  private static final int MAX_REPAIRS = 2;

  private final Assistant assistant;
  private final Reviewer reviewer = new Reviewer();

  public TermTasks(Assistant assistant) {
    this.assistant = assistant;
  }

  /** Whether any task would go to a model. Quick, so that a budget can be spent before the work. */
  public boolean wants(boolean defined, boolean readerUnsure, List<Finding> findings) {
    return ((defined || readerUnsure)
            && (assistant.takes(ModelTask.READ, readerUnsure)
                || assistant.replaces(ModelTask.QUESTIONS)))
        || findings.stream().anyMatch(this::wantsRepair);
  }

  /** Whether a model reviews the terms that a commit adds or changes. */
  public boolean reviewsEdits() {
    return assistant.takes(ModelTask.REVIEW, true);
  }

  public boolean wants(Term term) {
    TermReview review = reviewer.review(term);
    return wants(term.definition() != null, review.readerUnsure(), review.findings());
  }

  /**
   * The term's review, whose {@code models} are empty where nothing passed the gate.
   *
   * @param around null where no model is to look for mistakes of its own accord
   */
  public ReviewedTerm review(Term term, String fingerprint, @Nullable Surroundings around) {
    var amendment = new Amendment(term);
    amendment.read();
    if (around != null && reviewsEdits()) {
      amendment.review(around);
    }
    amendment.repair();
    List<CompetencyQuestion> questions = amendment.questions();
    ReviewedTerm reviewed =
        ReviewedTerms.of(term, fingerprint, amendment.findings, questions, amendment.undecided);
    if (around != null) {
      // A model's repair may name a term that the term's own vocabulary lacks.
      around
          .getCandidates()
          .forEach(name -> reviewed.getLabels().replace(name.getIri(), name.getLabel()));
    }
    reviewed.setModels(List.copyOf(amendment.models));
    return reviewed;
  }

  private boolean wantsRepair(Finding finding) {
    return finding.getSeverity() != Severity.NOTE
        && finding.getAxiom() != null
        && !Opinions.isOpinion(finding)
        && assistant.takes(ModelTask.REPAIR, finding.getRepair() == null);
  }

  private final class Amendment {
    private final Term term;
    private final TermReview unaided;
    private final List<String> texts;
    private final Set<String> models = new TreeSet<>();
    private List<Finding> findings;
    private @Nullable String undecided;

    Amendment(Term term) {
      this.term = term;
      this.unaided = reviewer.review(term);
      this.texts = term.texts();
      this.findings = unaided.findings();
      this.undecided = unaided.undecided();
    }

    void read() {
      if (texts.isEmpty() || !assistant.takes(ModelTask.READ, unaided.readerUnsure())) {
        return;
      }
      Map<String, List<Claim>> claims = new LinkedHashMap<>();
      String model = "";
      for (String text : Iterables.limit(texts, MAX_TEXTS)) {
        var glossary = new Glossary(term.vocabulary(), text, term.axioms(), Set.of(term.entity()));
        Optional<Accepted<List<Claim>>> read =
            new ReadTask(text, glossary, term.entity()::equals, Theory.of(term.context()))
                .ask(assistant);
        if (read.isPresent()) {
          model = used(read.get()).model();
          claims.put(text, read.get().value());
        }
      }
      if (assistant.replaces(ModelTask.READ)) {
        replaceReader(model, claims);
      } else if (!claims.isEmpty()) {
        findings =
            reviewer
                .review(
                    term,
                    new Proposal(
                        model, claims.values().stream().flatMap(List::stream).toList(), List.of()))
                .findings();
      }
    }

    /** A finding keeps its severity where the reader has it too, and is otherwise a note. */
    private void replaceReader(String model, Map<String, List<Claim>> claims) {
      List<Finding> proved =
          findings.stream().filter(finding -> finding.getSeverity() == Severity.ERROR).toList();
      if (claims.size() < texts.size()) {
        undecided = "The model gave no usable reading of " + term.label() + ".";
        findings = proved;
        return;
      }
      TermReview read =
          new Reviewer(Checks.ofTerms(), (same, text) -> requireNonNull(claims.get(text)))
              .review(term);
      Map<String, Finding> known = new HashMap<>();
      findings.forEach(finding -> known.put(finding.getId(), finding));
      Map<String, Finding> all = new LinkedHashMap<>();
      proved.forEach(finding -> all.put(finding.getId(), finding));
      for (Finding finding : read.findings()) {
        Finding ours = known.get(finding.getId());
        finding.setSeverity(ours == null ? Severity.NOTE : ours.getSeverity());
        finding.setModel(model);
        all.putIfAbsent(finding.getId(), finding);
      }
      findings = List.copyOf(all.values());
      undecided = undecided == null ? read.undecided() : undecided;
    }

    void review(Surroundings around) {
      new ReviewTask(term, around, findings)
          .ask(assistant)
          .ifPresent(all -> findings = used(all).value());
    }

    void repair() {
      for (Finding finding :
          findings.stream().filter(TermTasks.this::wantsRepair).limit(MAX_REPAIRS).toList()) {
        Optional<Accepted<Edit>> repair = new FindingRepair(term, finding, unaided).ask(assistant);
        finding.setRepair(repair.map(edit -> Findings.repair(edit.value())).orElse(null));
        repair.ifPresent(edit -> finding.setModel(used(edit).model()));
      }
    }

    List<CompetencyQuestion> questions() {
      List<CompetencyQuestion> ours = new Questioner().questions(term, findings);
      if (ours.isEmpty() || !assistant.replaces(ModelTask.QUESTIONS)) {
        return ours;
      }
      List<CompetencyQuestion> theirs = new ArrayList<>();
      new QuestionsTask(term)
          .ask(assistant, findings)
          .ifPresent(
              asked -> {
                theirs.addAll(used(asked).value());
                theirs.forEach(question -> question.setModel(asked.model()));
              });
      return theirs;
    }

    private <T> Accepted<T> used(Accepted<T> accepted) {
      models.add(accepted.model());
      return accepted;
    }
  }
}
