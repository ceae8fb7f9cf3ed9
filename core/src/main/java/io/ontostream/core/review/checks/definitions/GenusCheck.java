package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.checks.definitions.Comparison.Unsaid;
import io.ontostream.core.review.checks.definitions.Comparison.Unstated;
import io.ontostream.core.review.inspection.Inspection;
import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * Compares the genus of a definition, the "machine" of "a pump is a machine that ...", with the
 * genus of an equivalence. A separate subclass axiom may make the text true while the equivalence
 * still lets the wrong things in.
 */
final class GenusCheck {
  /** From here on the text says "is a subclass of", and gives a parent but no full definition. */
  static final double JUST_A_PARENT = 0.88;

  private final Inspection inspection;
  private final List<Unsaid> unsaid;
  private final Mismatches mismatches;
  private final OWLEntity term;

  GenusCheck(Inspection inspection, List<Unsaid> unsaid, Mismatches mismatches) {
    this.inspection = inspection;
    this.unsaid = unsaid;
    this.mismatches = mismatches;
    this.term = inspection.term().entity();
  }

  List<Defect> defects() {
    List<Unstated> genera = genera();
    if (genera.size() != 1) {
      return List.of();
    }
    Unstated genus = genera.get(0);
    List<Defect> defects = new ArrayList<>();
    for (OWLAxiom axiom : inspection.term().axioms()) {
      List<Fact> conditions =
          axiom instanceof OWLEquivalentClassesAxiom ? Facts.of(term, axiom) : List.of();
      if (conditions.equals(List.of(genus.fact())) && !isClaimed(axiom)) {
        defects.add(mismatches.equatedWithGenus(axiom, genus));
      } else if (lacksGenus(conditions) && !impliesGenus(axiom, genus)) {
        defects.add(mismatches.equivalenceWithoutGenus(axiom, conditions, genus));
      } else if (conditions.size() > 1 && !conditions.contains(genus.fact())) {
        unsaid.stream()
            .filter(
                one ->
                    one.axiom().equals(axiom)
                        && one.fact().target().isNamed()
                        && !impliesGenus(axiom, genus))
            .limit(1)
            .forEach(one -> defects.add(mismatches.wrongTerm(one, genus)));
      }
    }
    return defects;
  }

  private List<Unstated> genera() {
    return inspection.claims().stream()
        .filter(
            claim ->
                claim.confidence() >= Claim.CONFIDENT
                    && claim.confidence() < JUST_A_PARENT
                    && claim.axiom() instanceof OWLSubClassOfAxiom)
        .flatMap(
            claim -> Facts.of(term, claim.axiom()).stream().map(fact -> new Unstated(fact, claim)))
        .filter(claim -> claim.fact().target().isNamed())
        .toList();
  }

  private static boolean lacksGenus(List<Fact> conditions) {
    return !conditions.isEmpty()
        && conditions.stream().allMatch(fact -> fact.target() instanceof OWLRestriction);
  }

  private boolean isClaimed(OWLAxiom axiom) {
    return inspection.claims().stream()
        .anyMatch(claim -> claim.axiom().equalsIgnoreAnnotations(axiom));
  }

  /** Whether the conditions make something of the genus by themselves, with no word on the term. */
  private boolean impliesGenus(OWLAxiom equivalence, Unstated genus) {
    Theory without = inspection.theory().edited(inspection.term().axioms(), List.of(equivalence));
    return inspection.noting(without.entails(genus.claim().axiom())) != Entailment.NOT_ENTAILED;
  }
}
