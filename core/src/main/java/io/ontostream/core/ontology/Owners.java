package io.ontostream.core.ontology;

import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDatatypeDefinitionAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLHasKeyAxiom;
import org.semanticweb.owlapi.model.OWLIndividualAxiom;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLUnaryPropertyAxiom;

/** Which terms an axiom belongs to. */
public final class Owners {
  private Owners() {}

  /**
   * The subject of an axiom, or each named side of one that has no direction. A general class axiom
   * belongs to the classes that it names, and an assertion to its individuals.
   */
  public static List<OWLEntity> of(OWLAxiom axiom) {
    List<OWLEntity> subjects =
        subjects(axiom).filter(entity -> !entity.isBuiltIn()).map(OWLEntity.class::cast).toList();
    if (!subjects.isEmpty()) {
      return subjects;
    }
    List<OWLEntity> named =
        axiom
            .<OWLAxiom>getAxiomWithoutAnnotations()
            .signature()
            .filter(entity -> !entity.isBuiltIn())
            .toList();
    List<OWLEntity> classes = named.stream().filter(OWLEntity::isOWLClass).toList();
    return classes.isEmpty() ? named : classes;
  }

  private static Stream<? extends OWLEntity> subjects(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom inclusion) {
      return named(Stream.of(inclusion.getSubClass()));
    } else if (axiom instanceof OWLNaryAxiom<?> sides) {
      return named(sides.operands());
    } else if (axiom instanceof OWLDisjointUnionAxiom union) {
      return Stream.of(union.getOWLClass());
    } else if (axiom instanceof OWLHasKeyAxiom key) {
      return named(Stream.of(key.getClassExpression()));
    } else if (axiom instanceof OWLUnaryPropertyAxiom<?> unary) {
      return unary.getProperty().signature();
    } else if (axiom instanceof OWLSubPropertyAxiom<?> sub) {
      return sub.getSubProperty().signature();
    } else if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
      return chain.getSuperProperty().signature();
    } else if (axiom instanceof OWLDatatypeDefinitionAxiom definition) {
      return Stream.of(definition.getDatatype());
    }
    return axiom instanceof OWLIndividualAxiom ? axiom.individualsInSignature() : Stream.empty();
  }

  private static Stream<OWLEntity> named(Stream<?> objects) {
    return objects.filter(OWLEntity.class::isInstance).map(OWLEntity.class::cast);
  }
}
