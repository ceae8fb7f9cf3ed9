package io.ontostream.core.generation.tasks;

import static io.ontostream.core.generation.Outcome.INVENTED;
import static io.ontostream.core.generation.Outcome.MALFORMED;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Fields;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.core.review.inspection.Opinions;
import io.ontostream.events.Finding;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Severity;
import io.ontostream.events.Surroundings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Asks a model what is wrong with a term, and which of our warnings are. */
final class ReviewTask {
  private static final int MAX_FINDINGS = 3;
  private static final int MAX_QUOTE = 1000;
  private static final int MAX_REASON = 400;
  private static final int MAX_TOKENS = 900;
  private static final ImmutableMap<String, Code> KINDS =
      ImmutableMap.of(
          "wrong_term", Code.WRONG_TERM,
          "misused_operator", Code.MISUSED_OPERATOR,
          "other", Code.OTHER);
  private static final ImmutableMap<String, Severity> CONFIDENCES =
      ImmutableMap.of("high", Severity.WARNING, "medium", Severity.WARNING, "low", Severity.NOTE);

  private final Term term;
  private final Dossier dossier;
  private final List<Finding> ours;
  private final List<Finding> unsure;

  ReviewTask(Term term, Surroundings surroundings, List<Finding> ours) {
    this.term = term;
    this.dossier = new Dossier(term, surroundings);
    this.ours = ours;
    this.unsure = ours.stream().filter(Opinions::mayBeWithdrawn).toList();
  }

  /** All the term's findings, with the model's among them. */
  Optional<Accepted<List<Finding>>> ask(Assistant assistant) {
    ImmutableMap<String, Object> data =
        dossier
            .data()
            .put(
                "warnings",
                IntStream.range(0, unsure.size())
                    .mapToObj(
                        i -> ImmutableMap.of("number", i + 1, "text", unsure.get(i).getMessage()))
                    .toList())
            .buildOrThrow();
    return assistant
        .ask(
            Prompts.of(ModelTask.REVIEW, data, shape(), MAX_TOKENS),
            reply ->
                assistant.sift(
                    ModelTask.REVIEW,
                    Stream.concat(
                            reply.objects("findings").stream()
                                .limit(MAX_FINDINGS)
                                .map(item -> new Item(item, false)),
                            reply.objects("withdraw").stream().map(item -> new Item(item, true)))
                        .toList(),
                    item -> item.withdraws ? withdrawn(item.fields) : finding(item.fields)))
        .map(
            theirs -> {
              theirs.value().forEach(finding -> finding.setModel(theirs.model()));
              return new Accepted<>(theirs.model(), Opinions.merged(ours, theirs.value()));
            });
  }

  private record Item(Fields fields, boolean withdraws) {}

  private Shape shape() {
    Shape finding =
        Shape.object()
            .with("quote", Shape.text(MAX_QUOTE))
            .with("reason", Shape.text(MAX_REASON))
            .with("kind", Shape.oneOf(KINDS.keySet().asList()))
            .with("confidence", Shape.oneOf(CONFIDENCES.keySet().asList()))
            .with("repair", Shape.oneOf(List.of("replace", "remove", "add", "none")))
            .with("replacement", Shape.text(MAX_QUOTE));
    Shape withdrawal =
        Shape.object()
            .with("number", Shape.number(unsure.size()))
            .with("quote", Shape.text(MAX_QUOTE))
            .with("reason", Shape.text(MAX_REASON));
    return Shape.object()
        .with("findings", finding.list(MAX_FINDINGS))
        .with("withdraw", withdrawal.list(unsure.size()));
  }

  private Finding finding(Fields said) {
    String quote = said.text("quote");
    String replacement = said.text("replacement");
    String action = said.text("repair");
    OWLAxiom faulty = dossier.axiomWith(quote);
    String words = faulty == null ? dossier.quoted(quote) : null;
    Edit repair = repair(faulty, action, replacement);
    Code code = said.choice("kind", KINDS);
    OWLAxiom concerned = faulty;
    if (repair != null && repair.remove().isEmpty()) {
      code = Code.MISSING_AXIOM;
      concerned = repair.add().get(0);
    }
    Finding finding =
        Findings.of(
            term.entity(),
            new Found(
                Opinions.CHECK,
                new Defect(
                    List.of(code),
                    said.choice("confidence", CONFIDENCES),
                    0,
                    concerned,
                    reason(said),
                    words,
                    repair)));
    if (words != null && action.equals("replace") && dossier.mayReword(words, replacement)) {
      finding.setRewording(replacement);
    }
    return finding;
  }

  /** Null where there is none, or where it fails: the fault may be real all the same. */
  private @Nullable Edit repair(@Nullable OWLAxiom faulty, String action, String replacement) {
    List<OWLAxiom> remove = new ArrayList<>();
    if (faulty != null && (action.equals("replace") || action.equals("remove"))) {
      remove.add(faulty);
    } else if (!action.equals("add")) {
      return null;
    }
    return (action.equals("remove")
            ? Optional.of(List.<OWLAxiom>of())
            : dossier.parsed(replacement).map(List::of))
        .flatMap(add -> dossier.harmless(new Edit(remove, add)))
        .orElse(null);
  }

  private Finding withdrawn(Fields said) {
    int number = said.number("number");
    Rejection.unless(number >= 1 && number <= unsure.size(), INVENTED, "There is no such warning.");
    dossier.quoted(said.text("quote"));
    return Opinions.withdrawn(unsure.get(number - 1), null, reason(said));
  }

  private String reason(Fields said) {
    String reason = said.text("reason");
    Rejection.unless(reason.length() <= 2 * MAX_REASON, MALFORMED, "The reason is too long.");
    return new Grounding(List.of(dossier.text())).plain(reason);
  }
}
