package io.ontostream.core.ontology.told;

import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * A restriction as it stands in an axiom: one conjunct of what the axiom says of a class.
 *
 * @param body all that the axiom says of {@code owner}
 */
public record Condition(
    OWLAxiom axiom,
    OWLClass owner,
    OWLClassExpression body,
    OWLClassExpression conjunct,
    Restriction restriction) {

  /** The restrictions that a subclass or equivalence axiom puts on a named class. */
  public static List<Condition> in(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom sub && sub.getSubClass() instanceof OWLClass owner) {
      return in(axiom, owner, sub.getSuperClass());
    }
    if (axiom instanceof OWLEquivalentClassesAxiom same) {
      List<OWLClassExpression> sides = same.getOperandsAsList();
      if (sides.size() == 2 && sides.get(0) instanceof OWLClass owner) {
        return in(axiom, owner, sides.get(1));
      }
    }
    return List.of();
  }

  private static List<Condition> in(OWLAxiom axiom, OWLClass owner, OWLClassExpression body) {
    List<Condition> conditions = new ArrayList<>(1);
    for (OWLClassExpression conjunct : Expressions.conjuncts(body)) {
      Restriction.of(conjunct)
          .ifPresent(found -> conditions.add(new Condition(axiom, owner, body, conjunct, found)));
    }
    return conditions;
  }

  public boolean isDefinition() {
    return axiom instanceof OWLEquivalentClassesAxiom;
  }
}
