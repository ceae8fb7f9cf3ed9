package io.ontostream.core.generation.tasks;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.finding.Edit;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.intention.Understanding;
import io.ontostream.core.review.checks.restrictions.Verifier;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Correctness;
import io.ontostream.events.RestrictionVerdict;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * A model's repair for an intention. It passes if the mended ontology is verified as correct, and
 * it removes nothing that could have stayed.
 *
 * @param understanding what the verdict rests on
 */
record IntentionRepair(
    IntentionCase given, RestrictionVerdict verdict, Understanding understanding) {
  Optional<Accepted<Edit>> ask(Assistant assistant) {
    List<Claim> intended =
        Axioms.read(verdict.getClaims()).stream()
            .map(axiom -> new Claim(axiom, given.intention(), Claim.CONFIDENT))
            .toList();
    return new RepairTask(
            given.vocabulary(),
            given.intention(),
            String.join(", ", verdict.getMistakes()),
            given.axioms(),
            given.axioms())
        .ask(assistant, intended, this::confirmed);
  }

  /**
   * The verdict with this repair, where the reasoner confirms it, and else with the verifier's own.
   */
  RestrictionVerdict offering(Edit edit) {
    return given.verifier().judge(understanding, List.of(edit));
  }

  private Edit confirmed(Edit edit) {
    Optional<String> fault = faultAfter(edit);
    Rejection.unless(fault.isEmpty(), Outcome.UNSUPPORTED, fault.orElse(""));
    List<OWLAxiom> faulty =
        verdict.getRepair() == null ? List.of() : Findings.edit(verdict.getRepair()).remove();
    for (OWLAxiom removed : edit.remove()) {
      var sparing =
          new Edit(
              edit.remove().stream().filter(other -> !other.equals(removed)).toList(), edit.add());
      Rejection.unless(
          faulty.contains(removed) || faultAfter(sparing).isPresent(),
          Outcome.UNSUPPORTED,
          "This must stay: " + new Verbaliser(given.vocabulary()).manchester(removed));
    }
    return edit;
  }

  private Optional<String> faultAfter(Edit edit) {
    RestrictionVerdict offered = offering(edit);
    if (offered.getRepaired() == null
        || !bare(Findings.edit(offered.getRepair())).equals(bare(edit))) {
      return Optional.of(
          "After that repair the intention does not hold, or a class has no possible member.");
    }
    RestrictionVerdict after =
        new Verifier(ProjectFiles.ofText("repaired.ttl", offered.getRepaired()))
            .judge(understanding, List.of());
    return after.getVerdict() == Correctness.CORRECT
        ? Optional.empty()
        : Optional.of("After that repair: " + after.getExplanation());
  }

  private static List<Set<OWLAxiom>> bare(Edit edit) {
    return Stream.of(edit.remove(), edit.add())
        .map(
            axioms ->
                axioms.stream()
                    .<OWLAxiom>map(axiom -> axiom.getAxiomWithoutAnnotations())
                    .collect(toSet()))
        .toList();
  }
}
