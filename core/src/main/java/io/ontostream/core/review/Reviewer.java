package io.ontostream.core.review;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.reasoning.Unsupported;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.core.review.repairs.Proposal;
import io.ontostream.core.review.repairs.Repairs;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Reads a term's texts once, runs every check, and issues one finding for each defect. */
public final class Reviewer {
  private final List<TermCheck> checks;
  private final BiFunction<Term, String, List<Claim>> reader;

  public Reviewer() {
    this(Checks.ofTerms(), (term, text) -> DefinitionReader.read(term, text));
  }

  public Reviewer(List<? extends TermCheck> checks, BiFunction<Term, String, List<Claim>> reader) {
    this.reader = reader;
    this.checks = List.copyOf(checks);
  }

  public TermReview review(Term term) {
    return review(term, Theory.of(term));
  }

  /** The same, for a caller that has more to ask of the term's theory. */
  public TermReview review(Term term, Theory theory) {
    return review(term, theory, List.of(), List.of());
  }

  /**
   * The review amended by a model's proposal. What the reader found stands; what rests on the model
   * carries its name, and a finding that it alone raised is a note.
   */
  public TermReview review(Term term, Proposal proposal) {
    TermReview unaided = review(term);
    TermReview aided = review(term, Theory.of(term), proposal.claims(), proposal.repairs());
    List<Finding> findings = new ArrayList<>(unaided.findings());
    for (Finding proposed : aided.findings()) {
      Optional<Finding> known =
          findings.stream().filter(finding -> finding.getId().equals(proposed.getId())).findAny();
      if (known.isEmpty()) {
        proposed.setSeverity(Severity.NOTE);
        proposed.setModel(proposal.model());
        findings.add(proposed);
      } else if (known.get().getRepair() == null && proposed.getRepair() != null) {
        known.get().setRepair(proposed.getRepair());
        known.get().setModel(proposal.model());
      }
    }
    return new TermReview(findings, unaided.undecided(), unaided.readerUnsure());
  }

  private TermReview review(
      Term term, Theory theory, List<Claim> proposedClaims, List<Edit> proposedRepairs) {
    List<Claim> claims = new ArrayList<>(proposedClaims);
    boolean unsure = false;
    for (String text : term.texts()) {
      List<Claim> read = reader.apply(term, text);
      unsure |=
          read.isEmpty() || read.stream().anyMatch(claim -> claim.confidence() < Claim.CONFIDENT);
      claims.addAll(read);
    }
    // No ontology may count over a transitive property, so none can be faulted for not doing so.
    claims.removeIf(
        claim ->
            term.entity().isOWLClass()
                && Unsupported.needsSimpleProperty(claim.axiom(), term.context()));
    Inspection inspection = new Inspection(term, theory, claims);
    List<Found> defects = new ArrayList<>();
    for (Found found : inspection.run(checks)) {
      defects.add(
          new Found(
              found.check(), withConfirmedRepair(inspection, found.defect(), proposedRepairs)));
    }
    return new TermReview(
        Defects.merged(defects).stream().map(one -> Findings.of(term.entity(), one)).toList(),
        inspection.isUndecided()
            ? "The reasoner gave up on a question about " + term.label() + "."
            : null,
        unsure);
  }

  private static Defect withConfirmedRepair(
      Inspection inspection, Defect defect, List<Edit> proposed) {
    List<Edit> candidates = new ArrayList<>();
    Optional.ofNullable(defect.repair()).ifPresent(candidates::add);
    Iterables.addAll(candidates, Iterables.filter(proposed, edit -> touches(edit, defect)));
    Term term = inspection.term();
    for (Edit edit : candidates) {
      Optional<Edit> confirmed =
          Repairs.confirmed(
              inspection.theory(),
              term.allAxioms(),
              edit,
              goals(inspection, defect, edit),
              term.entity().classesInSignature());
      if (confirmed.isPresent()) {
        return defect.withRepair(confirmed.get());
      }
    }
    return defect.withRepair(null);
  }

  private static boolean touches(Edit edit, Defect defect) {
    OWLAxiom axiom = defect.axiom();
    return axiom != null
        && Stream.concat(edit.remove().stream(), edit.add().stream())
            .anyMatch(axiom::equalsIgnoreAnnotations);
  }

  /** The disputed claim, and whatever the texts claim that already holds and must go on holding. */
  private static List<OWLAxiom> goals(Inspection inspection, Defect defect, Edit edit) {
    return inspection.claims().stream()
        .filter(claim -> claim.confidence() >= Claim.CONFIDENT)
        .filter(
            claim ->
                disputed(claim, defect)
                    || (!edit.remove().isEmpty()
                        && inspection.theory().entails(claim.axiom()) == Entailment.ENTAILED))
        .map(Claim::axiom)
        .toList();
  }

  /** One phrase may make several claims; the disputed one names all that the axiom names. */
  private static boolean disputed(Claim claim, Defect defect) {
    OWLAxiom axiom = defect.axiom();
    return axiom != null
        && Objects.equals(claim.quote(), defect.quote())
        && claim.axiom().signature().allMatch(axiom::containsEntityInSignature);
  }
}
