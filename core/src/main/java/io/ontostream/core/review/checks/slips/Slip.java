package io.ontostream.core.review.checks.slips;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObject;

/** What the checks for slips share: a term's own restrictions, and how a slip is put into words. */
record Slip(Inspection inspection) {
  /** Slips rank below mismatches with the text, for which there is a witness. */
  private static final double WARNING = 0.45;

  private static final double NOTE = 0.2;

  Stream<Condition> conditions() {
    Term term = inspection.term();
    return term.axioms().stream()
        .flatMap(axiom -> Condition.in(axiom).stream())
        .filter(condition -> condition.owner().equals(term.entity()));
  }

  Stream<PropertyEnd> ends() {
    return inspection.term().axioms().stream().flatMap(axiom -> PropertyEnd.of(axiom).stream());
  }

  Verbaliser words() {
    return new Verbaliser(inspection.term().vocabulary());
  }

  String quoted(OWLObject object) {
    return "“" + words().manchester(object) + "”";
  }

  /** Whether the term's texts claim that very restriction, which then is no slip. */
  boolean isClaimed(Condition condition) {
    return inspection.claims().stream()
        .flatMap(claim -> Condition.in(claim.axiom()).stream())
        .anyMatch(claimed -> claimed.restriction().equals(condition.restriction()));
  }

  static Defect defect(
      Code code, Severity severity, OWLAxiom axiom, String message, @Nullable Edit repair) {
    return new Defect(
        List.of(code),
        severity,
        severity == Severity.NOTE ? NOTE : WARNING,
        axiom,
        message,
        null,
        repair);
  }

  /** The condition's axiom with other expressions in the condition's place. */
  static Edit replacing(Condition condition, OWLClassExpression... others) {
    List<OWLClassExpression> parts = new ArrayList<>(Expressions.conjuncts(condition.body()));
    parts.remove(condition.conjunct());
    parts.addAll(List.of(others));
    OWLClassExpression body = Expressions.allOf(parts);
    OWLAxiom replacement =
        condition.isDefinition()
            ? FACTORY.getOWLEquivalentClassesAxiom(condition.owner(), body)
            : FACTORY.getOWLSubClassOfAxiom(condition.owner(), body);
    return new Edit(List.of(condition.axiom()), List.of(replacement));
  }
}
