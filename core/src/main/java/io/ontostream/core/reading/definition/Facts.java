package io.ontostream.core.reading.definition;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.Expressions;
import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;
import org.semanticweb.owlapi.model.OWLUnaryPropertyAxiom;

/**
 * Takes axioms apart into what they say of one term, since a text may say one part and not another.
 */
public final class Facts {
  private static final ImmutableMap<AxiomType<?>, Relation> RELATIONS =
      ImmutableMap.<AxiomType<?>, Relation>builder()
          .put(AxiomType.DISJOINT_CLASSES, Relation.DISJOINT)
          .put(AxiomType.DISJOINT_OBJECT_PROPERTIES, Relation.DISJOINT)
          .put(AxiomType.DISJOINT_DATA_PROPERTIES, Relation.DISJOINT)
          .put(AxiomType.EQUIVALENT_CLASSES, Relation.PARENT)
          .put(AxiomType.EQUIVALENT_OBJECT_PROPERTIES, Relation.EQUIVALENT)
          .put(AxiomType.EQUIVALENT_DATA_PROPERTIES, Relation.EQUIVALENT)
          .put(AxiomType.INVERSE_OBJECT_PROPERTIES, Relation.INVERSE)
          .put(AxiomType.TRANSITIVE_OBJECT_PROPERTY, Relation.TRANSITIVE)
          .put(AxiomType.SYMMETRIC_OBJECT_PROPERTY, Relation.SYMMETRIC)
          .put(AxiomType.ASYMMETRIC_OBJECT_PROPERTY, Relation.ASYMMETRIC)
          .put(AxiomType.REFLEXIVE_OBJECT_PROPERTY, Relation.REFLEXIVE)
          .put(AxiomType.IRREFLEXIVE_OBJECT_PROPERTY, Relation.IRREFLEXIVE)
          .put(AxiomType.FUNCTIONAL_OBJECT_PROPERTY, Relation.FUNCTIONAL)
          .put(AxiomType.FUNCTIONAL_DATA_PROPERTY, Relation.FUNCTIONAL)
          .put(AxiomType.INVERSE_FUNCTIONAL_OBJECT_PROPERTY, Relation.INVERSE_FUNCTIONAL)
          .buildOrThrow();

  private Facts() {}

  /**
   * What an axiom says of a term. An equivalence of classes gives its necessary conditions. General
   * class axioms, chains and keys give nothing: no definition is expected to spell them out.
   */
  public static List<Fact> of(OWLEntity term, OWLAxiom axiom) {
    List<Fact> facts = new ArrayList<>(2);
    for (Fact whole : wholes(term, axiom)) {
      facts.addAll(parts(whole));
    }
    return facts;
  }

  /** What a term's own axioms say of it. */
  public static List<Fact> of(Term term) {
    List<Fact> facts = new ArrayList<>();
    for (OWLAxiom axiom : term.axioms()) {
      facts.addAll(of(term.entity(), axiom));
    }
    return facts;
  }

  /** A fact for each condition of a conjunction; any other fact as it is. */
  public static List<Fact> parts(Fact whole) {
    if (whole.relation() == Relation.PARENT
        && whole.target() instanceof OWLObjectIntersectionOf all) {
      return Expressions.conjuncts(all).stream()
          .map(whole::withTarget)
          .filter(part -> part.axiom() != null)
          .toList();
    }
    return List.of(whole);
  }

  /** The same, with conjunctions left in one piece. */
  public static List<Fact> wholes(OWLEntity term, OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom sub) {
      return about(term, sub.getSubClass(), Relation.PARENT, sub.getSuperClass());
    }
    if (axiom instanceof OWLSubPropertyAxiom<?> sub) {
      return about(term, sub.getSubProperty(), Relation.PARENT, sub.getSuperProperty());
    }
    if (axiom instanceof OWLPropertyDomainAxiom<?> domain) {
      return about(term, domain.getProperty(), Relation.DOMAIN, domain.getDomain());
    }
    if (axiom instanceof OWLPropertyRangeAxiom<?, ?> range) {
      return about(term, range.getProperty(), Relation.RANGE, range.getRange());
    }
    if (axiom instanceof OWLDisjointUnionAxiom union) {
      return wholes(term, union.getOWLEquivalentClassesAxiom()).stream()
          .filter(fact -> union.getOWLClass().equals(term))
          .toList();
    }
    Relation relation = RELATIONS.get(axiom.getAxiomType());
    if (relation != null && axiom instanceof OWLUnaryPropertyAxiom<?> unary) {
      return about(term, unary.getProperty(), relation, term);
    }
    if (relation != null
        && axiom instanceof OWLNaryAxiom<?> nary
        && nary.getOperandsAsList().contains(term)) {
      return nary.getOperandsAsList().stream()
          .filter(other -> !other.equals(term))
          .map(other -> new Fact(term, relation, other))
          .toList();
    }
    return List.of();
  }

  private static List<Fact> about(
      OWLEntity term, OWLObject subject, Relation relation, OWLObject target) {
    if (!subject.equals(term)) {
      return List.of();
    }

    Fact fact = new Fact(term, relation, target);
    return fact.axiom() == null ? List.of() : List.of(fact);
  }
}
