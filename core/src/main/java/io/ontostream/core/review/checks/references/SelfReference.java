package io.ontostream.core.review.checks.references;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.reasoning.Inclusions;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** A class is its own parent, or its equivalence needs the class itself. */
public final class SelfReference implements OntologyCheck {

  @Override
  public String id() {
    return "self_reference";
  }

  @Override
  public boolean isCertain(Edit repair) {
    return true;
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>();
    for (OWLAxiom axiom : term.isDeprecated() ? List.<OWLAxiom>of() : term.axioms()) {
      for (OWLSubClassOfAxiom inclusion : Inclusions.ofHierarchy(axiom)) {
        if (inclusion.getSubClass().equals(term.entity())) {
          defect(axiom, inclusion).ifPresent(defects::add);
        }
      }
    }
    return defects;
  }

  private static Optional<Defect> defect(OWLAxiom axiom, OWLSubClassOfAxiom inclusion) {
    OWLClass type = inclusion.getSubClass().asOWLClass();
    OWLClassExpression body = inclusion.getSuperClass();
    boolean defines = axiom instanceof OWLEquivalentClassesAxiom;
    if (Expressions.conjuncts(body).contains(type)) {
      String message =
          defines
              ? "The class is the genus of its own equivalence, which then defines nothing. Name its parent there."
              : "The class is its own parent, which says nothing. Name the parent that was meant.";
      return Optional.of(
          warning(axiom, message)
              .withRepair(body.equals(type) ? new Edit(List.of(axiom), List.of()) : null));
    }
    // "Only" makes the usual recursive definition: a list whose tail is only a list.
    boolean required =
        Condition.in(axiom).stream()
            .map(Condition::restriction)
            .anyMatch(
                restriction -> restriction.atLeast() > 0 && restriction.filler().equals(type));
    return defines && required
        ? Optional.of(
            warning(
                axiom,
                "The class is a value in its own equivalence, so the definition goes in a circle."))
        : Optional.empty();
  }

  private static Defect warning(OWLAxiom axiom, String message) {
    return Defect.certain(Code.HOUSEKEEPING, Severity.WARNING, axiom, message);
  }
}
