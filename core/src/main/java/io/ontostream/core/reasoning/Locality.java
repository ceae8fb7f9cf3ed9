package io.ontostream.core.reasoning;

import com.google.common.collect.Iterables;
import java.util.Collection;
import java.util.Set;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLHasKeyAxiom;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLNaryPropertyAxiom;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectInverseOf;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLUnaryPropertyAxiom;
import org.semanticweb.owlapi.model.SWRLDifferentIndividualsAtom;
import org.semanticweb.owlapi.model.SWRLRule;
import org.semanticweb.owlapi.model.SWRLSameIndividualAtom;

/**
 * Tells whether an axiom holds wherever each class and property outside a signature is empty. The
 * OWL API's evaluator passes over facts, keys and rules, and misjudges disjoint inverses.
 */
record Locality(Set<OWLEntity> signature) {
  boolean holds(OWLAxiom axiom) {
    if (axiom instanceof OWLDisjointClassesAxiom
        || axiom.isOfType(
            AxiomType.DISJOINT_OBJECT_PROPERTIES, AxiomType.DISJOINT_DATA_PROPERTIES)) {
      return ((OWLNaryAxiom<?>) axiom).operands().filter(each -> !isEmpty(each)).limit(2).count()
          < 2;
    } else if (axiom instanceof OWLDisjointUnionAxiom union) {
      return holds(union.getOWLEquivalentClassesAxiom())
          && holds(union.getOWLDisjointClassesAxiom());
    } else if (axiom instanceof OWLNaryPropertyAxiom<?> same) {
      return same.operands().allMatch(this::isEmpty);
    } else if (axiom instanceof OWLSubPropertyAxiom<?> sub) {
      return isEmpty(sub.getSubProperty()) || sub.getSuperProperty().isTopEntity();
    } else if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
      return Iterables.any(chain.getPropertyChain(), this::isEmpty);
    } else if (axiom instanceof OWLUnaryPropertyAxiom<?> unary) {
      return !axiom.isOfType(AxiomType.REFLEXIVE_OBJECT_PROPERTY) && isEmpty(unary.getProperty());
    } else if (axiom instanceof OWLHasKeyAxiom key) {
      return isEmpty(key.getClassExpression());
    } else if (axiom instanceof SWRLRule rule) {
      // Sameness and difference have properties for predicates, but are never empty.
      return rule.body()
          .filter(
              atom ->
                  !(atom instanceof SWRLSameIndividualAtom
                      || atom instanceof SWRLDifferentIndividualsAtom))
          .anyMatch(atom -> isEmpty(atom.getPredicate()));
    }
    Collection<OWLSubClassOfAxiom> inclusions = Inclusions.of(axiom);
    return !inclusions.isEmpty()
        && Iterables.all(
            inclusions, each -> isEmpty(each.getSubClass()) || isFull(each.getSuperClass()));
  }

  private boolean isEmpty(Object part) {
    if (part instanceof OWLEntity name) {
      return name.isBottomEntity()
          || !(name.isBuiltIn() || name.isOWLDatatype() || signature.contains(name));
    } else if (part instanceof OWLObjectInverseOf inverse) {
      return isEmpty(inverse.getNamedProperty());
    } else if (part instanceof OWLObjectIntersectionOf all) {
      return Iterables.any(all.getOperandsAsList(), this::isEmpty);
    } else if (part instanceof OWLObjectUnionOf any) {
      return Iterables.all(any.getOperandsAsList(), this::isEmpty);
    } else if (part instanceof OWLObjectComplementOf not) {
      return isFull(not.getOperand());
    }
    return part instanceof OWLRestriction restriction
        && demandsAValue(restriction)
        && hasNoValue(restriction);
  }

  private boolean isFull(OWLClassExpression type) {
    if (type instanceof OWLObjectIntersectionOf all) {
      return Iterables.all(all.getOperandsAsList(), this::isFull);
    } else if (type instanceof OWLObjectUnionOf any) {
      return Iterables.any(any.getOperandsAsList(), this::isFull);
    } else if (type instanceof OWLObjectComplementOf not) {
      return isEmpty(not.getOperand());
    } else if (type instanceof OWLObjectAllValuesFrom only) {
      return isEmpty(only.getProperty()) || isFull(only.getFiller());
    }
    return type instanceof OWLRestriction restriction
        ? !demandsAValue(restriction) && hasNoValue(restriction)
        : type.isOWLThing();
  }

  private boolean hasNoValue(OWLRestriction restriction) {
    return isEmpty(restriction.getProperty())
        || (restriction instanceof OWLQuantifiedObjectRestriction counted
            && isEmpty(counted.getFiller()));
  }

  private static boolean demandsAValue(OWLRestriction restriction) {
    return switch (restriction.getClassExpressionType()) {
      case OBJECT_ALL_VALUES_FROM,
          DATA_ALL_VALUES_FROM,
          OBJECT_MAX_CARDINALITY,
          DATA_MAX_CARDINALITY ->
          false;
      default ->
          !(restriction instanceof OWLCardinalityRestriction<?> count)
              || count.getCardinality() > 0;
    };
  }
}
