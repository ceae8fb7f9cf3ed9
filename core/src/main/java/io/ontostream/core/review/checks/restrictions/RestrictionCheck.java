package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.intention.IntentionReader;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reading.intention.Likely;
import io.ontostream.core.reading.intention.Reading;
import io.ontostream.core.reading.intention.Understanding;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * Gives the verifier's verdicts in a review. A text that states a rule of the term ("Every pump has
 * a seal") and a comment on an axiom are intentions. A text that defines it ("A machine that ...")
 * says nothing of how its conditions should be modelled, so only its confident claims are judged.
 */
public final class RestrictionCheck implements TermCheck {
  /** Below the mismatches of text and logic, which name the same defects more generally. */
  private static final double LIKELIHOOD = 0.5;

  private static final Set<Code> OF_CLAIMS =
      EnumSet.of(
          Code.RESTRICTION_IN_RANGE,
          Code.WRONG_CONSTRAINT,
          Code.TRIVIAL_UNIVERSAL,
          Code.MISSING_CLOSURE);

  @Override
  public String id() {
    return "restriction_against_text";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Term term = inspection.term();
    if (!term.entity().isOWLClass()) {
      return List.of();
    }
    List<Defect> defects = new ArrayList<>();
    for (String text : term.texts()) {
      Definition definition = term.definition();
      boolean isComment = definition == null || !definition.text().equals(text);
      if (isComment || Rules.statesRule(term, text)) {
        defects.addAll(ofIntention(inspection, text));
      }
    }
    if (defects.isEmpty()) {
      List<Claim> disputed =
          inspection.claims().stream().filter(claim -> isDisputed(inspection, claim)).toList();
      if (!disputed.isEmpty()) {
        List<Claim> confident =
            inspection.claims().stream().filter(claim -> isAlongside(claim, disputed)).toList();
        defects.addAll(
            defects(
                inspection,
                new Diagnosis(model(inspection), new Interpretation(confident)),
                false));
      }
    }
    return defects;
  }

  /**
   * A confident claim of a restriction that the term lacks, on a property that it does restrict.
   */
  private static boolean isDisputed(Inspection inspection, Claim claim) {
    if (claim.confidence() < Claim.CONFIDENT
        || inspection.term().axioms().contains(claim.axiom())) {
      return false;
    }
    for (Condition claimed : Condition.in(claim.axiom())) {
      Restriction wanted = claimed.restriction();
      ToldIndex outline = inspection.outline();
      List<Restriction> stated =
          Stream.concat(
                  outline.conditions(claimed.owner(), wanted.property()).stream()
                      .filter(c -> c.owner().equals(claimed.owner()))
                      .map(Condition::restriction),
                  outline.ranges(wanted.property()).stream()
                      .flatMap(end -> end.restrictions().stream()))
              .filter(found -> found.filler().equals(wanted.filler()))
              .toList();
      if (!stated.isEmpty() && stated.stream().noneMatch(wanted::hasShapeOf)) {
        return true;
      }
    }
    return false;
  }

  /** An ancestor's restriction is not at fault for what the text asks of this class besides. */
  private static boolean isInherited(Mistake mistake, Inspection inspection) {
    return mistake.code() != Code.WRONG_CLASS && isAnAncestors(mistake, inspection);
  }

  /** A text may well repeat what holds of the parent too, so that is worth a note at most. */
  private static boolean isAnAncestors(Mistake mistake, Inspection inspection) {
    OWLClass subject = mistake.intent().subject();
    return Stream.ofNullable(mistake.axiom())
        .flatMap(axiom -> Condition.in(axiom).stream())
        .anyMatch(
            condition ->
                !condition.owner().equals(subject)
                    && inspection.outline().isA(subject, condition.owner()));
  }

  private static boolean isAlongside(Claim claim, List<Claim> disputed) {
    return claim.confidence() >= Claim.CONFIDENT
        && disputed.stream()
            .anyMatch(
                other ->
                    other.axiom().signature().allMatch(claim.axiom()::containsEntityInSignature));
  }

  /** Only a text that is surely read as a rule of this very term is judged. */
  private static List<Defect> ofIntention(Inspection inspection, String text) {
    Term term = inspection.term();
    List<Likely<Reading>> readings =
        IntentionReader.literal(term.vocabulary(), inspection.outline())
            .read(text)
            .readings()
            .stream()
            .filter(
                reading ->
                    reading.value().doubt() == null
                        && reading
                            .value()
                            .writings()
                            .get(0)
                            .subjects()
                            .anyMatch(term.entity()::equals))
            .toList();
    Judgement judgement = Judgement.of(model(inspection), new Understanding(readings, null));
    if (judgement.gaveUp()) {
      inspection.noting(Entailment.UNDECIDED);
    }
    return judgement.diagnosis() == null
        ? List.of()
        : defects(inspection, judgement.diagnosis(), true);
  }

  private static Model model(Inspection inspection) {
    Term term = inspection.term();
    return new Model(
        term.allAxioms(), inspection.theory(), inspection.outline(), term.vocabulary());
  }

  private static List<Defect> defects(
      Inspection inspection, Diagnosis diagnosis, boolean isIntention) {
    Predicate<Code> judged = code -> isIntention || OF_CLAIMS.contains(code);
    if (diagnosis.isUndecided()) {
      inspection.noting(Entailment.UNDECIDED);
      return List.of();
    }
    // What is only lacking is a missing axiom, and has a check of its own.
    List<Mistake> mistakes =
        diagnosis.mistakes().stream()
            .filter(mistake -> mistake.axiom() != null && !isInherited(mistake, inspection))
            .toList();
    Edit repair =
        mistakes.isEmpty() || !diagnosis.codes().stream().allMatch(judged)
            ? null
            : diagnosis.confirmed(diagnosis.edit()).orElse(null);
    // How grave a disputed claim is, the comparison with the definition has already said.
    return mistakes.stream()
        .filter(mistake -> judged.test(mistake.code()))
        .map(
            mistake ->
                new Defect(
                    List.of(mistake.code()),
                    isIntention
                            && mistake.code() != Code.OTHER
                            && !isAnAncestors(mistake, inspection)
                        ? Severity.WARNING
                        : Severity.NOTE,
                    LIKELIHOOD,
                    mistake.axiom(),
                    diagnosis.explainer().explain(List.of(mistake))
                        + (isIntention ? diagnosis.explainer().readAs(diagnosis.reading()) : ""),
                    mistake.intent().quote(),
                    repair))
        .toList();
  }
}
