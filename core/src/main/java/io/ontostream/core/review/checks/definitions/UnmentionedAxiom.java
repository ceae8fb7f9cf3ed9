package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.review.checks.definitions.Comparison.Unsaid;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;

/** An axiom says what the definition does not. */
public final class UnmentionedAxiom extends DefinitionCheck {
  public static final String ID = "unmentioned_axiom";

  /** An unmentioned axiom is the weakest sign of a fault: real definitions leave out many. */
  private static final double UNDEFINED = 0.59;

  /** Whether a finding says only this. Most sound terms have some, so they are shown on request. */
  public static boolean isRoutine(Finding finding) {
    return finding.getCheck().equals(ID)
        && finding.getSeverity() == Severity.NOTE
        && finding.getCodes().size() == 1;
  }

  @Override
  public String id() {
    return ID;
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    // One axiom may say hundreds of things, as a disjointness of many classes does.
    Set<OWLAxiom> reported = new HashSet<>();
    return inspection.term().definition() == null
        ? List.of()
        : unlessKnown(
            inspection,
            Severity.NOTE,
            pairing.unsaid().stream()
                .filter(one -> reported.add(one.axiom()))
                .map(one -> defect(inspection, pairing, one)));
  }

  private static Defect defect(Inspection inspection, Pairing pairing, Unsaid stated) {
    String message =
        "An axiom says that %s, but the definition does not. Mention it, or remove it."
            .formatted(pairing.mismatches().clause(stated.fact()));
    return new Defect(
        List.of(Code.UNDEFINED_AXIOM),
        Severity.NOTE,
        oddness(stated.fact(), pairing.unsaid(), inspection.claims()),
        stated.axiom(),
        message,
        null,
        FactEdits.drop(stated));
  }

  /**
   * An omission stands out where the text has none of its names, and leaves out none of its like.
   */
  private static double oddness(Fact fact, List<Unsaid> all, List<Claim> claims) {
    double named =
        fact.target()
            .signature()
            .mapToInt(
                name ->
                    claims.stream().anyMatch(claim -> claim.axiom().containsEntityInSignature(name))
                        ? 1
                        : 0)
            .average()
            .orElse(0);
    boolean alone =
        all.stream()
            .map(Unsaid::fact)
            .noneMatch(
                other ->
                    !other.equals(fact)
                        && other.relation() == fact.relation()
                        && other.target().isAnonymous() == fact.target().isAnonymous());
    return UNDEFINED - named / 10 - (alone ? 0 : 0.1) - (fact.target().isAnonymous() ? 0.03 : 0);
  }
}
