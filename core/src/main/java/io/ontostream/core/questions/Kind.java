package io.ontostream.core.questions;

import io.ontostream.core.query.axioms.Characteristic;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** The kinds of axiom that are asked about in different words. */
enum Kind {
  SUBCLASS,
  EXISTENTIAL,
  UNIVERSAL,
  CARDINALITY,
  /** A subclass of any other expression: a value, a union, a complement. */
  DESCRIPTION,
  EQUIVALENCE,
  DISJOINT,
  /** Three or more classes that are disjoint with one another. */
  DISJOINT_GROUP,
  DOMAIN,
  RANGE,
  SUBPROPERTY,
  INVERSE,
  /** Functional, transitive, symmetric and the like. */
  CHARACTERISTIC,
  CHAIN,
  EQUIVALENT_PROPERTIES,
  DISJOINT_PROPERTIES,
  /** Disjoint unions, keys, rules and facts. */
  OTHER;

  static Kind of(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom subclass) {
      return ofParent(subclass.getSuperClass());
    }
    if (axiom instanceof OWLNaryAxiom<?> nary && nary.getOperandsAsList().size() < 2) {
      return OTHER;
    }
    return switch (axiom.getAxiomType().getName()) {
      case "EquivalentClasses" -> EQUIVALENCE;
      case "DisjointClasses" ->
          ((OWLNaryAxiom<?>) axiom).operands().count() > 2 ? DISJOINT_GROUP : DISJOINT;
      case "ObjectPropertyDomain", "DataPropertyDomain" -> DOMAIN;
      case "ObjectPropertyRange", "DataPropertyRange" -> RANGE;
      case "SubObjectPropertyOf", "SubDataPropertyOf" -> SUBPROPERTY;
      case "InverseObjectProperties" -> INVERSE;
      case "SubPropertyChainOf" -> CHAIN;
      case "EquivalentObjectProperties", "EquivalentDataProperties" -> EQUIVALENT_PROPERTIES;
      case "DisjointObjectProperties", "DisjointDataProperties" -> DISJOINT_PROPERTIES;
      default -> Characteristic.of(axiom).isPresent() ? CHARACTERISTIC : OTHER;
    };
  }

  private static Kind ofParent(OWLClassExpression parent) {
    return switch (parent.getClassExpressionType()) {
      case OWL_CLASS -> SUBCLASS;
      case OBJECT_SOME_VALUES_FROM, DATA_SOME_VALUES_FROM -> EXISTENTIAL;
      case OBJECT_ALL_VALUES_FROM, DATA_ALL_VALUES_FROM -> UNIVERSAL;
      default -> parent instanceof OWLCardinalityRestriction<?> ? CARDINALITY : DESCRIPTION;
    };
  }
}
