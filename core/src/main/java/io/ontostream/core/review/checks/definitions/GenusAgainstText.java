package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.checks.definitions.Comparison.Unstated;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLRestriction;

/**
 * Compares the genus of a definition, the "machine" of "a pump is a machine that ...", with the
 * genus of an equivalence. A separate subclass axiom may make the text true while the equivalence
 * still lets the wrong things in.
 */
public final class GenusAgainstText extends DefinitionCheck {
  @Override
  public String id() {
    return "genus_against_text";
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    List<Unstated> genera = genera(inspection);
    if (genera.size() != 1 || pairing.reasons().mayBeMisread(genera.get(0))) {
      return List.of();
    }
    return unlessKnown(
        inspection,
        Severity.NOTE,
        inspection.term().axioms().stream()
            .filter(OWLEquivalentClassesAxiom.class::isInstance)
            .flatMap(axiom -> compare(inspection, pairing, axiom, genera.get(0)).stream()));
  }

  private static Optional<Defect> compare(
      Inspection inspection, Pairing pairing, OWLAxiom axiom, Unstated genus) {
    Mismatches mismatches = pairing.mismatches();
    List<Fact> conditions = Facts.of(inspection.term().entity(), axiom);
    if (conditions.equals(List.of(genus.fact()))
        && !isClaimed(inspection, axiom)
        && !isNamesake(inspection, genus)) {
      return Optional.of(mismatches.equatedWithGenus(axiom, genus));
    } else if (lacksGenus(conditions) && !impliesGenus(inspection, axiom, genus)) {
      // Several or nested conditions are mostly a design pattern that needs no genus.
      boolean bare =
          conditions.size() == 1
              && conditions
                      .get(0)
                      .target()
                      .nestedClassExpressions()
                      .filter(OWLRestriction.class::isInstance)
                      .count()
                  == 1;
      Defect defect = mismatches.equivalenceWithoutGenus(axiom, conditions, genus);
      return Optional.of(bare ? defect.asSuspicion() : defect.asNote());
    } else if (conditions.size() < 2 || conditions.contains(genus.fact())) {
      return Optional.empty();
    }
    return pairing.unsaid().stream()
        .filter(one -> one.axiom().equals(axiom) && one.fact().target().isNamed())
        .findFirst()
        .filter(
            one -> !pairing.isPatternGenus(one, genus) && !impliesGenus(inspection, axiom, genus))
        .map(
            one ->
                mismatches
                    .wrongTerm(one, genus)
                    .suspicionUnless(!pairing.reasons().mayAgree(one.fact(), genus.fact())));
  }

  private static List<Unstated> genera(Inspection inspection) {
    OWLEntity term = inspection.term().entity();
    return inspection.claims().stream()
        .filter(claim -> claim.kind() == Claim.Kind.GENUS && claim.confidence() >= Claim.CONFIDENT)
        .flatMap(
            claim -> Facts.of(term, claim.axiom()).stream().map(fact -> new Unstated(fact, claim)))
        .toList();
  }

  private static boolean lacksGenus(List<Fact> conditions) {
    return !conditions.isEmpty()
        && conditions.stream().allMatch(fact -> fact.target() instanceof OWLRestriction);
  }

  /** "An agent", of a class that is equated with another ontology's Agent. */
  private static boolean isNamesake(Inspection inspection, Unstated genus) {
    Term term = inspection.term();
    return genus.fact().target() instanceof OWLClass other
        && term.vocabulary().label(other).equalsIgnoreCase(term.label());
  }

  private static boolean isClaimed(Inspection inspection, OWLAxiom axiom) {
    return inspection.claims().stream()
        .anyMatch(claim -> claim.axiom().equalsIgnoreAnnotations(axiom));
  }

  /** Whether the conditions make something of the genus by themselves, with no word on the term. */
  private static boolean impliesGenus(Inspection inspection, OWLAxiom equivalence, Unstated genus) {
    Theory without = inspection.theory().edited(inspection.term().axioms(), List.of(equivalence));
    return inspection.noting(without.entails(genus.claim().axiom())) != Entailment.NOT_ENTAILED;
  }
}
