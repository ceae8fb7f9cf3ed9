package io.ontostream.core.generation.tasks;

import io.ontostream.core.finding.Edit;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.TermReview;
import io.ontostream.core.review.repairs.Repairs;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * A model's repair of one finding. It passes if a new review is rid of the finding and no worse.
 */
record FindingRepair(Term term, Finding finding, TermReview before) {
  Optional<Accepted<Edit>> ask(Assistant assistant) {
    List<String> texts = term.texts();
    List<Claim> claims =
        texts.stream()
            .flatMap(text -> DefinitionReader.read(term, text).stream())
            .filter(claim -> claim.confidence() >= Claim.CONFIDENT)
            .toList();
    OWLAxiom faulty = Axioms.read(finding.getAxiom());
    List<OWLAxiom> suspects =
        term.axioms().stream().filter(faulty::equalsIgnoreAnnotations).toList();
    return new RepairTask(
            term.vocabulary(),
            String.join(" ", texts),
            finding.getMessage(),
            term.axioms(),
            suspects)
        .ask(assistant, claims, edit -> confirmed(edit, claims));
  }

  private Edit confirmed(Edit proposed, List<Claim> claims) {
    Theory theory = Theory.of(term);
    List<OWLAxiom> holding =
        claims.stream()
            .map(Claim::axiom)
            .filter(axiom -> theory.entails(axiom) == Entailment.ENTAILED)
            .toList();
    Edit edit =
        Repairs.confirmed(
                theory, term.axioms(), proposed, holding, term.entity().classesInSignature())
            .orElseThrow(
                () ->
                    new Rejection(
                        Outcome.UNSUPPORTED,
                        "That changes nothing, loses something intended, or leaves a class with no possible member."));
    List<OWLAxiom> axioms =
        Stream.concat(
                term.axioms().stream().filter(axiom -> !edit.remove().contains(axiom)),
                edit.add().stream())
            .sorted()
            .toList();
    TermReview after =
        new Reviewer()
            .review(
                new Term(
                    term.entity(), term.definition(), axioms, term.context(), term.vocabulary()));
    Rejection.unless(
        after.undecided() == null, Outcome.UNSUPPORTED, "The reasoner gave up on that.");
    for (Finding left : after.findings()) {
      boolean isNew = before.findings().stream().noneMatch(old -> old.getId().equals(left.getId()));
      Rejection.unless(
          !left.getId().equals(finding.getId()) && !(isNew && left.getSeverity() != Severity.NOTE),
          Outcome.UNSUPPORTED,
          "After that repair: " + left.getMessage());
    }
    return edit;
  }
}
