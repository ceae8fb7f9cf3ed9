package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLIndividualAxiom;
import org.semanticweb.owlapi.model.OWLObjectExactCardinality;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiomShortCut;

/** Axioms restated as one class inside another. */
public final class Inclusions {
  private Inclusions() {}

  /** Inclusions that together say the same as the axiom; none where it has no such form. */
  public static Collection<OWLSubClassOfAxiom> of(OWLAxiom axiom) {
    if (axiom instanceof OWLDisjointClassesAxiom disjoint) {
      return disjoint.asOWLSubClassOfAxioms();
    } else if (axiom instanceof OWLDisjointUnionAxiom union) {
      return Stream.concat(
              ofHierarchy(union).stream(), of(union.getOWLDisjointClassesAxiom()).stream())
          .toList();
    } else if (axiom instanceof OWLSubClassOfAxiomShortCut shortCut
        && !(axiom instanceof OWLIndividualAxiom)) {
      return List.of(shortCut.asOWLSubClassOfAxiom());
    }
    return ofHierarchy(axiom);
  }

  /** The inclusions of a subclass, equivalence or disjoint-union axiom, and none for any other. */
  public static Collection<OWLSubClassOfAxiom> ofHierarchy(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom inclusion) {
      return List.of(inclusion);
    } else if (axiom instanceof OWLEquivalentClassesAxiom equivalence) {
      return equivalence.asOWLSubClassOfAxioms();
    } else if (axiom instanceof OWLDisjointUnionAxiom union) {
      List<OWLSubClassOfAxiom> all =
          new ArrayList<>(ofHierarchy(union.getOWLEquivalentClassesAxiom()));
      union
          .classExpressions()
          .forEach(part -> all.add(FACTORY.getOWLSubClassOfAxiom(part, union.getOWLClass())));
      return all;
    }
    return List.of();
  }

  /** Whether some subclass axioms only repeat conditions that the stated ones put on a class. */
  public static boolean onlyRepeat(List<OWLAxiom> axioms, List<OWLAxiom> stated) {
    return Iterables.all(
        axioms,
        axiom ->
            axiom instanceof OWLSubClassOfAxiom inclusion
                && conditions(inclusion.getSubClass(), stated)
                    .containsAll(conjuncts(inclusion.getSuperClass())));
  }

  private static List<OWLClassExpression> conditions(
      OWLClassExpression type, List<OWLAxiom> axioms) {
    return axioms.stream()
        .flatMap(axiom -> ofHierarchy(axiom).stream())
        .filter(inclusion -> inclusion.getSubClass().equals(type))
        .flatMap(inclusion -> conjuncts(inclusion.getSuperClass()).stream())
        .toList();
  }

  static List<OWLClassExpression> conjuncts(OWLClassExpression expression) {
    if (expression instanceof OWLObjectExactCardinality exact) {
      return conjuncts(exact.asIntersectionOfMinMax());
    }
    return expression instanceof OWLObjectIntersectionOf intersection
        ? intersection.operands().flatMap(operand -> conjuncts(operand).stream()).toList()
        : List.of(expression);
  }

  /** Whether it relates positive classes, or named properties, and denies nothing. */
  public static boolean rulesNothingOut(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom inclusion) {
      return isPositive(inclusion.getSubClass()) && isPositive(inclusion.getSuperClass());
    } else if (axiom instanceof OWLEquivalentClassesAxiom equivalence) {
      return equivalence.getOperandsAsList().stream().allMatch(Inclusions::isPositive);
    }
    return axiom.isOfType(
            AxiomType.SUB_OBJECT_PROPERTY,
            AxiomType.TRANSITIVE_OBJECT_PROPERTY,
            AxiomType.SUB_PROPERTY_CHAIN_OF)
        && Axioms.entities(axiom).stream().noneMatch(OWLEntity::isBuiltIn);
  }

  /** Whether it is built of names, "and" and "some" alone, and so can rule nothing out. */
  public static boolean isPositive(OWLClassExpression expression) {
    if (expression instanceof OWLObjectIntersectionOf intersection) {
      return intersection.getOperandsAsList().stream().allMatch(Inclusions::isPositive);
    } else if (expression instanceof OWLObjectSomeValuesFrom some) {
      return some.getProperty() instanceof OWLObjectProperty property
          && !property.isBuiltIn()
          && isPositive(some.getFiller());
    }
    return expression.isOWLClass() && !expression.isOWLNothing();
  }
}
