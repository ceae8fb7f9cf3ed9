package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.review.checks.definitions.Comparison.Unsaid;
import io.ontostream.core.review.checks.definitions.Comparison.Unstated;
import io.ontostream.core.review.inspection.Inspection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectCardinalityRestriction;

/**
 * Pairs each claim that no axiom states with a fact that the text does not claim. If they differ in
 * an operator it is misused, and if in one name that is the wrong term. A claim left over is
 * missing, and a fact left over is undefined.
 */
final class Pairing {
  /** The confidence from which a claim with no axiom is worth a note. */
  private static final double PLAUSIBLE = 0.6;

  private final Inspection inspection;
  private final Term term;
  private final Mismatches mismatches;
  private final List<Unsaid> unsaid;
  private final List<Unstated> unstated;
  private final DefiningSentence sentence;
  private final NoteReasons reasons;
  private final List<Defect> misusedOperators = new ArrayList<>();
  private final List<Defect> wrongNames = new ArrayList<>();
  private final List<Defect> missing = new ArrayList<>();

  Pairing(Inspection inspection) {
    this.inspection = inspection;
    this.term = inspection.term();
    this.mismatches = new Mismatches(term);
    Definition definition = term.definition();
    this.sentence =
        new DefiningSentence(term.vocabulary(), definition == null ? "" : definition.text());
    this.reasons = new NoteReasons(inspection, sentence);
    Comparison comparison = Comparison.of(term, inspection.claims());
    this.unsaid = new ArrayList<>(comparison.unsaid());
    this.unstated = new ArrayList<>(comparison.unstated());
    List.copyOf(unstated).forEach(this::pairByOperator);
    // Where the term has an equivalence already, it was compared condition by condition.
    if (term.axioms().stream().noneMatch(OWLEquivalentClassesAxiom.class::isInstance)) {
      inspection.claims().forEach(this::missEquivalence);
    }
    unstated.stream()
        .filter(one -> one.claim().confidence() >= PLAUSIBLE)
        .forEach(this::pairByName);
  }

  List<Defect> misusedOperators() {
    return misusedOperators;
  }

  List<Defect> wrongNames() {
    return wrongNames;
  }

  List<Defect> missing() {
    return missing;
  }

  /** The facts that are left over. */
  List<Unsaid> unsaid() {
    return unsaid;
  }

  /** It has no words where the term has no definition. */
  DefiningSentence sentence() {
    return sentence;
  }

  NoteReasons reasons() {
    return reasons;
  }

  Mismatches mismatches() {
    return mismatches;
  }

  private void pairByOperator(Unstated claim) {
    for (Unsaid misused : take(one -> Differences.inOperator(one.fact(), claim.fact()))) {
      // With "min 1" beside an "only", the ontology does say "some", and the "only" is just
      // unmentioned.
      boolean holds =
          misused.fact().target() instanceof OWLObjectAllValuesFrom only
              && isCounted(only)
              && claim.claim().confidence() >= Claim.CONFIDENT
              && !isNews(claim.fact().axiom());
      boolean unrealised =
          misused.fact().target() instanceof OWLObjectAllValuesFrom && reasons.isPotential();
      misusedOperators.add(
          mismatches
              .misusedOperator(misused, claim, holds || unrealised)
              .suspicionUnless(reasons.speaksOfItsProperty(misused.fact())));
      unstated.remove(claim);
    }
  }

  /** A "some" of another filler also makes the text true, but by making that filler this one. */
  private boolean isCounted(OWLObjectAllValuesFrom only) {
    return term.allAxioms().stream()
        .flatMap(OWLAxiom::nestedClassExpressions)
        .anyMatch(
            part ->
                part instanceof OWLObjectCardinalityRestriction counted
                    && counted.getProperty().equals(only.getProperty()));
  }

  private void missEquivalence(Claim claim) {
    List<Fact> whole = Facts.wholes(term.entity(), claim.axiom());
    if (claim.axiom() instanceof OWLEquivalentClassesAxiom
        && !whole.isEmpty()
        && claim.confidence() >= PLAUSIBLE
        && isNews(claim.axiom())) {
      missing.add(mismatches.missing(new Unstated(whole.get(0), claim), false));
      unstated.removeIf(one -> Facts.parts(whole.get(0)).contains(one.fact()));
    }
  }

  private void pairByName(Unstated claim) {
    Predicate<Unsaid> near = one -> Differences.inOneName(one.fact(), claim.fact());
    if (!isNews(claim.fact().axiom())) {
      // The text gives a restriction in broader terms, which is no fault.
      unsaid.removeIf(near.and(one -> one.fact().target().isAnonymous()));
      return;
    }
    boolean misread = reasons.mayBeMisread(claim);
    boolean meant = !reasons.mayBeEverydayWord(claim);
    List<Unsaid> wrong = take(near.and(one -> !isPatternGenus(one, claim)));
    for (Unsaid stated : wrong) {
      Defect defect = mismatches.wrongTerm(stated, claim);
      wrongNames.add(
          misread
              ? defect.asNote()
              : defect.suspicionUnless(meant && contradicts(stated.fact(), claim.fact())));
    }
    if (wrong.isEmpty()) {
      Defect defect = mismatches.missing(claim, hasAnotherEnd(claim.fact()));
      missing.add(
          misread
              ? defect.asNote()
              : defect.suspicionUnless(
                  meant
                      && unsaid.stream().noneMatch(near)
                      && !reasons.isAFurtherParent(claim.fact())));
    }
  }

  /** A class may have several parents, so it takes more than another genus to put one in doubt. */
  private boolean contradicts(Fact stated, Fact claimed) {
    boolean twoParents =
        stated.relation() == Relation.PARENT
            && stated.target() instanceof OWLClass parent
            && claimed.target() instanceof OWLClass genus
            && !reasons.isPutForItsSibling(parent, genus);
    return !twoParents && !reasons.mayAgree(stated, claimed);
  }

  /**
   * A design pattern may build an equivalence on another ontology's class, as a phenotype's is
   * built on a quality. The text's genus is then not meant to be that class.
   */
  boolean isPatternGenus(Unsaid stated, Unstated claim) {
    return stated.axiom() instanceof OWLEquivalentClassesAxiom
        && stated.fact().target() instanceof OWLClass type
        && claim.fact().target() instanceof OWLClass genus
        && reasons.isBorrowed(type, genus);
  }

  private boolean hasAnotherEnd(Fact claimed) {
    return (claimed.relation() == Relation.DOMAIN || claimed.relation() == Relation.RANGE)
        && claimed.target() instanceof OWLClass said
        && Facts.of(term).stream()
            .anyMatch(
                stated ->
                    stated.relation() == claimed.relation()
                        && stated.target() instanceof OWLClass end
                        && !inspection.outline().related(end, said));
  }

  /** What the ontology entails is not missing. */
  private boolean isNews(@Nullable OWLAxiom axiom) {
    return axiom != null && inspection.entails(axiom) == Entailment.NOT_ENTAILED;
  }

  /** Removes the first fact that matches, in each axiom that states it. */
  private List<Unsaid> take(Predicate<Unsaid> matches) {
    Fact fact = unsaid.stream().filter(matches).map(Unsaid::fact).findFirst().orElse(null);
    List<Unsaid> taken = unsaid.stream().filter(one -> one.fact().equals(fact)).toList();
    unsaid.removeAll(taken);
    return taken;
  }
}
