package io.ontostream.core.injection;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.Reply;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * One planted fault.
 *
 * @param target the axiom concerned, in its right form
 * @param edit what planting does to the axioms; nothing, where only the definition loses the target
 */
public record Fault(Code code, OWLAxiom target, Edit edit) {
  static Fault removing(Code code, OWLAxiom target) {
    return new Fault(code, target, new Edit(List.of(target), List.of()));
  }

  static Fault replacing(Code code, OWLAxiom target, OWLAxiom wrong) {
    return new Fault(code, target, new Edit(List.of(target), List.of(wrong)));
  }

  static Fault leavingUnsaid(OWLAxiom target) {
    return new Fault(Code.UNDEFINED_AXIOM, target, new Edit(List.of(), List.of()));
  }

  boolean isUnsaid() {
    return code == Code.UNDEFINED_AXIOM;
  }

  boolean landsOnAnotherTerm() {
    return Set.of(Code.DOMAIN_RANGE_MISMATCH, Code.RESTRICTION_IN_RANGE, Code.WRONG_CLASS)
        .contains(code);
  }

  /** Asks for what was lost or, where nothing was, about the axiom that is too much. */
  List<CompetencyQuestion> questions(Questioner questioner, Term faulty) {
    return edit.remove().isEmpty()
        ? questioner.about(faulty, written(), Reply.NOT_STATED)
        : questioner.about(faulty, target, Reply.YES);
  }

  /** What a perfect review would report. */
  Finding finding(Term term) {
    Verbaliser words = new Verbaliser(term.vocabulary());
    OWLAxiom written = written();
    Edit repair =
        isUnsaid()
            ? new Edit(List.of(target), List.of())
            : new Edit(/* remove= */ edit.add(), /* add= */ edit.remove());
    String message;
    if (isUnsaid()) {
      message = "The definition does not say that " + words.clause(target) + ".";
    } else if (edit.add().isEmpty()) {
      message = "No axiom says that " + words.clause(target) + ".";
    } else if (edit.remove().isEmpty()) {
      message =
          "The axioms say that %s, which does not fit with the rule that %s."
              .formatted(words.clause(written), words.clause(target));
    } else {
      message =
          "The axioms say that %s; what was meant is that %s."
              .formatted(words.clause(written), words.clause(target));
    }
    return Findings.of(
        term.entity(),
        new Found(
            "planted_fault",
            new Defect(List.of(code), Severity.WARNING, 1, written, message, null, repair)));
  }

  private OWLAxiom written() {
    return edit.add().isEmpty() ? target : edit.add().get(0);
  }
}
