package io.ontostream.core.review.definitions;

import io.ontostream.core.language.Claim;
import io.ontostream.core.language.Fact;
import io.ontostream.core.language.Facts;
import io.ontostream.core.language.Reader;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.review.Check;
import io.ontostream.core.review.Defect;
import io.ontostream.core.review.Inspection;
import io.ontostream.core.review.definitions.Comparison.Unsaid;
import io.ontostream.core.review.definitions.Comparison.Unstated;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;

/**
 * Finds where a definition and the axioms part ways. A claim that no axiom states is paired with a
 * fact that the text does not claim: if they differ in an operator it is misused, and if in one
 * name that is the wrong term. A claim left over is missing, and a fact left over is undefined.
 */
public final class DefinitionCheck implements Check {
  /** The confidence from which a claim with no axiom is worth a note. */
  private static final double PLAUSIBLE = 0.6;

  @Override
  public List<Defect> defects(Inspection inspection) {
    Term term = inspection.term();
    Definition definition = term.definition();
    if (term.vocabulary().isDeprecated(term.entity())) {
      // A retired term keeps its text and is stripped of its axioms.
      return List.of();
    }
    Mismatches mismatches = new Mismatches(term);
    if (definition != null && inspection.claims().isEmpty() && !Reader.canRead(definition)) {
      return List.of(mismatches.unread(definition));
    }
    Comparison comparison = Comparison.of(term, inspection.claims());
    List<Unsaid> unsaid = new ArrayList<>(comparison.unsaid());
    List<Defect> defects = new ArrayList<>();
    List<Unstated> unpaired = new ArrayList<>();
    for (Unstated claim : comparison.unstated()) {
      List<Unsaid> misused = take(unsaid, one -> Differences.inOperator(one.fact(), claim.fact()));
      misused.forEach(one -> defects.add(mismatches.misusedOperator(one, claim)));
      if (misused.isEmpty() && claim.claim().confidence() >= PLAUSIBLE) {
        unpaired.add(claim);
      }
    }
    for (Claim equivalence : missingEquivalences(inspection)) {
      defects.add(
          mismatches.missing(
              new Unstated(Facts.wholes(term.entity(), equivalence.axiom()).get(0), equivalence)));
      unpaired.removeIf(
          claim -> Facts.of(term.entity(), equivalence.axiom()).contains(claim.fact()));
    }
    for (Unstated claim : unpaired) {
      if (!isNews(inspection, claim.fact().axiom())) {
        // The text gives a restriction in broader terms, which is no fault.
        unsaid.removeIf(
            one ->
                one.fact().target().isAnonymous()
                    && Differences.inOneName(one.fact(), claim.fact()));
      } else {
        List<Unsaid> wrong = take(unsaid, one -> Differences.inOneName(one.fact(), claim.fact()));
        wrong.forEach(one -> defects.add(mismatches.wrongTerm(one, claim)));
        if (wrong.isEmpty()) {
          defects.add(mismatches.missing(claim));
        }
      }
    }
    Set<OWLAxiom> reported = new HashSet<>();
    defects.forEach(defect -> reported.add(defect.axiom()));
    for (Defect defect : new GenusCheck(inspection, unsaid, mismatches).defects()) {
      if (reported.add(defect.axiom())) {
        defects.add(defect);
      }
    }
    if (definition != null) {
      unsaid.stream()
          .filter(one -> reported.add(one.axiom()))
          .forEach(one -> defects.add(mismatches.undefined(one, unsaid, inspection.claims())));
    }
    return defects;
  }

  /** Where the term has an equivalence already, it is compared condition by condition instead. */
  private static List<Claim> missingEquivalences(Inspection inspection) {
    Term term = inspection.term();
    if (term.axioms().stream().anyMatch(OWLEquivalentClassesAxiom.class::isInstance)) {
      return List.of();
    }
    return inspection.claims().stream()
        .filter(
            claim ->
                claim.confidence() >= PLAUSIBLE
                    && claim.axiom() instanceof OWLEquivalentClassesAxiom
                    && !Facts.of(term.entity(), claim.axiom()).isEmpty())
        .filter(claim -> isNews(inspection, claim.axiom()))
        .toList();
  }

  /** What the ontology entails is not missing. */
  private static boolean isNews(Inspection inspection, @Nullable OWLAxiom axiom) {
    return axiom != null && inspection.entails(axiom) == Entailment.NOT_ENTAILED;
  }

  /** Removes the first match, in each axiom that states it. */
  private static List<Unsaid> take(List<Unsaid> unsaid, Predicate<Unsaid> matches) {
    Fact fact = unsaid.stream().filter(matches).map(Unsaid::fact).findFirst().orElse(null);
    List<Unsaid> taken = unsaid.stream().filter(one -> one.fact().equals(fact)).toList();
    unsaid.removeAll(taken);
    return taken;
  }
}
