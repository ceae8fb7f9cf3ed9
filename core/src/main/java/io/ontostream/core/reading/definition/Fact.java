package io.ontostream.core.reading.definition;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;

/**
 * One thing that an axiom or a text says of a term. A characteristic's target is its subject.
 *
 * @see Facts
 */
public record Fact(OWLEntity subject, Relation relation, OWLObject target) {

  public Fact withTarget(OWLObject other) {
    return new Fact(subject, relation, other);
  }

  /** The axiom that says just this, or null where the target does not suit the subject. */
  public @Nullable OWLAxiom axiom() {
    if (subject instanceof OWLClass type) {
      return target instanceof OWLClassExpression other ? ofClass(type, other) : null;
    }
    if (subject instanceof OWLObjectProperty property) {
      return ofObjectProperty(property);
    }
    return subject instanceof OWLDataProperty property ? ofDataProperty(property) : null;
  }

  private @Nullable OWLAxiom ofClass(OWLClass type, OWLClassExpression other) {
    return type.equals(other)
        ? null
        : switch (relation) {
          case PARENT -> FACTORY.getOWLSubClassOfAxiom(type, other);
          case DISJOINT -> FACTORY.getOWLDisjointClassesAxiom(type, other);
          case EQUIVALENT -> FACTORY.getOWLEquivalentClassesAxiom(type, other);
          default -> null;
        };
  }

  private @Nullable OWLAxiom ofObjectProperty(OWLObjectProperty property) {
    if (target instanceof OWLClassExpression type) {
      return switch (relation) {
        case DOMAIN -> FACTORY.getOWLObjectPropertyDomainAxiom(property, type);
        case RANGE -> FACTORY.getOWLObjectPropertyRangeAxiom(property, type);
        default -> null;
      };
    }
    if (!(target instanceof OWLObjectPropertyExpression other)
        || other.equals(property) != relation.isCharacteristic()) {
      return null;
    }
    return switch (relation) {
      case PARENT -> FACTORY.getOWLSubObjectPropertyOfAxiom(property, other);
      case DISJOINT -> FACTORY.getOWLDisjointObjectPropertiesAxiom(property, other);
      case EQUIVALENT -> FACTORY.getOWLEquivalentObjectPropertiesAxiom(property, other);
      case INVERSE -> FACTORY.getOWLInverseObjectPropertiesAxiom(property, other);
      case TRANSITIVE -> FACTORY.getOWLTransitiveObjectPropertyAxiom(property);
      case SYMMETRIC -> FACTORY.getOWLSymmetricObjectPropertyAxiom(property);
      case ASYMMETRIC -> FACTORY.getOWLAsymmetricObjectPropertyAxiom(property);
      case REFLEXIVE -> FACTORY.getOWLReflexiveObjectPropertyAxiom(property);
      case IRREFLEXIVE -> FACTORY.getOWLIrreflexiveObjectPropertyAxiom(property);
      case FUNCTIONAL -> FACTORY.getOWLFunctionalObjectPropertyAxiom(property);
      case INVERSE_FUNCTIONAL -> FACTORY.getOWLInverseFunctionalObjectPropertyAxiom(property);
      case DOMAIN, RANGE -> null;
    };
  }

  private @Nullable OWLAxiom ofDataProperty(OWLDataProperty property) {
    if (relation == Relation.DOMAIN && target instanceof OWLClassExpression type) {
      return FACTORY.getOWLDataPropertyDomainAxiom(property, type);
    }
    if (relation == Relation.RANGE && target instanceof OWLDataRange range) {
      return FACTORY.getOWLDataPropertyRangeAxiom(property, range);
    }
    if (!(target instanceof OWLDataProperty other)
        || other.equals(property) != relation.isCharacteristic()) {
      return null;
    }
    return switch (relation) {
      case PARENT -> FACTORY.getOWLSubDataPropertyOfAxiom(property, other);
      case DISJOINT -> FACTORY.getOWLDisjointDataPropertiesAxiom(property, other);
      case EQUIVALENT -> FACTORY.getOWLEquivalentDataPropertiesAxiom(property, other);
      case FUNCTIONAL -> FACTORY.getOWLFunctionalDataPropertyAxiom(property);
      default -> null;
    };
  }
}
