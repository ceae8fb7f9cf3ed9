package io.ontostream.core.injection;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataAllValuesFrom;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDataSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;
import org.semanticweb.owlapi.model.OWLSubDataPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;

/** The faults that a term's axioms offer. Some may change nothing that follows from them. */
final class Faults {
  private final Term term;
  private final List<OWLAxiom> axioms;
  private final Random random;

  Faults(Term term, Random random) {
    this.term = term;
    this.axioms =
        term.axioms().stream()
            .<OWLAxiom>map(axiom -> axiom.getAxiomWithoutAnnotations())
            .distinct()
            .toList();
    this.random = random;
  }

  /** In random order. */
  List<Fault> of(Code code) {
    List<Fault> faults = new ArrayList<>();
    axioms.forEach(axiom -> in(axiom, code).forEach(faults::add));
    Collections.shuffle(faults, random);
    return faults;
  }

  private Stream<Fault> in(OWLAxiom axiom, Code code) {
    boolean spare = axioms.size() > 1;
    return switch (code) {
      case MISSING_AXIOM -> spare ? Stream.of(Fault.removing(code, axiom)) : Stream.empty();
      case UNDEFINED_AXIOM -> spare ? Stream.of(Fault.leavingUnsaid(axiom)) : Stream.empty();
      case MISUSED_OPERATOR ->
          new Rewrites(term.entity(), Faults::swapped)
              .of(axiom)
              .map(wrong -> Fault.replacing(code, axiom, wrong));
      case WRONG_TERM -> misnamed(axiom).map(wrong -> Fault.replacing(code, axiom, wrong));
      default -> RestrictionFaults.in(axiom, code, axioms, () -> stranger(axiom, OWLClass.class));
    };
  }

  private static Stream<OWLClassExpression> swapped(OWLClassExpression node) {
    if (node instanceof OWLObjectSomeValuesFrom some) {
      return Stream.of(FACTORY.getOWLObjectAllValuesFrom(some.getProperty(), some.getFiller()));
    }
    if (node instanceof OWLObjectAllValuesFrom only) {
      return Stream.of(FACTORY.getOWLObjectSomeValuesFrom(only.getProperty(), only.getFiller()));
    }
    if (node instanceof OWLDataSomeValuesFrom some) {
      return Stream.of(FACTORY.getOWLDataAllValuesFrom(some.getProperty(), some.getFiller()));
    }
    if (node instanceof OWLDataAllValuesFrom only) {
      return Stream.of(FACTORY.getOWLDataSomeValuesFrom(only.getProperty(), only.getFiller()));
    }
    if (node instanceof OWLObjectIntersectionOf all) {
      return Stream.of(FACTORY.getOWLObjectUnionOf(all.operands()));
    }
    if (node instanceof OWLObjectUnionOf any) {
      return Stream.of(FACTORY.getOWLObjectIntersectionOf(any.operands()));
    }
    return Stream.empty();
  }

  private Stream<OWLAxiom> misnamed(OWLAxiom axiom) {
    if (axiom instanceof OWLSubObjectPropertyOfAxiom sub) {
      return stranger(axiom, OWLObjectProperty.class)
          .map(parent -> FACTORY.getOWLSubObjectPropertyOfAxiom(sub.getSubProperty(), parent));
    }
    if (axiom instanceof OWLSubDataPropertyOfAxiom sub) {
      return stranger(axiom, OWLDataProperty.class)
          .map(parent -> FACTORY.getOWLSubDataPropertyOfAxiom(sub.getSubProperty(), parent));
    }
    return new Rewrites(term.entity(), node -> renamed(node, axiom)).of(axiom);
  }

  private Stream<OWLClassExpression> renamed(OWLClassExpression node, OWLAxiom axiom) {
    if (node instanceof OWLQuantifiedObjectRestriction restriction) {
      return stranger(axiom, OWLObjectProperty.class)
          .map(property -> Rewrites.like(restriction, property, restriction.getFiller()));
    }
    boolean isName = node.isOWLClass() && !node.isOWLThing();
    return isName
        ? stranger(axiom, OWLClass.class).map(OWLClassExpression.class::cast)
        : Stream.empty();
  }

  /** An entity that the axiom does not name, from near the term, so that the slip is plausible. */
  private <E extends OWLEntity> Stream<E> stranger(OWLAxiom axiom, Class<E> type) {
    List<E> strangers =
        term.vocabulary().entities().stream()
            .filter(entity -> type.isInstance(entity) && !entity.isBuiltIn())
            .filter(entity -> !axiom.containsEntityInSignature(entity))
            .map(type::cast)
            .toList();
    return strangers.isEmpty()
        ? Stream.empty()
        : Stream.of(strangers.get(random.nextInt(strangers.size())));
  }
}
