package io.ontostream.core.injection;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Edit;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLObjectMaxCardinality;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** The mistakes that beginners make in stating a restriction on a class. */
final class RestrictionFaults {
  private RestrictionFaults() {}

  /**
   * @param siblings all the term's axioms
   * @param strangers gives a class that the axiom does not name, if there is one
   */
  static Stream<Fault> in(
      OWLAxiom axiom, Code code, List<OWLAxiom> siblings, Supplier<Stream<OWLClass>> strangers) {
    if (!(axiom instanceof OWLSubClassOfAxiom sub
        && sub.getSuperClass() instanceof OWLQuantifiedObjectRestriction restriction)) {
      return Stream.empty();
    }
    OWLClassExpression subject = sub.getSubClass();
    OWLObjectPropertyExpression property = restriction.getProperty();
    OWLClassExpression filler = restriction.getFiller();
    Function<OWLAxiom, Fault> instead = wrong -> Fault.replacing(code, axiom, wrong);
    return switch (code) {
      case DOMAIN_RANGE_MISMATCH ->
          strangers
              .get()
              .flatMap(
                  other ->
                      Stream.<OWLAxiom>of(
                          FACTORY.getOWLObjectPropertyDomainAxiom(property, other),
                          FACTORY.getOWLObjectPropertyRangeAxiom(property, other)))
              .filter(limit -> demandsAValue(restriction))
              .map(limit -> new Fault(code, axiom, new Edit(List.of(), List.of(limit))));
      case RESTRICTION_IN_RANGE ->
          Stream.of(instead.apply(FACTORY.getOWLObjectPropertyRangeAxiom(property, restriction)));
      case EQUIVALENCE_OVERRESTRICTS ->
          Stream.of(instead.apply(FACTORY.getOWLEquivalentClassesAxiom(subject, restriction)));
      case WRONG_CONSTRAINT ->
          otherConstraints(restriction)
              .map(other -> instead.apply(FACTORY.getOWLSubClassOfAxiom(subject, other)));
      case WRONG_CLASS ->
          Stream.of(filler)
              .filter(end -> end.isOWLClass() && !end.isOWLThing())
              .map(
                  end ->
                      instead.apply(
                          FACTORY.getOWLSubClassOfAxiom(
                              end, Rewrites.like(restriction, property, subject))));
      case TRIVIAL_UNIVERSAL, MISSING_CLOSURE ->
          isHalfOfAPair(restriction, siblings)
                  && demandsAValue(restriction) == (code == Code.TRIVIAL_UNIVERSAL)
              ? Stream.of(Fault.removing(code, axiom))
              : Stream.empty();
      default -> throw new IllegalArgumentException(code + " cannot be planted.");
    };
  }

  /** Another kind of bound, another number, or "only" where a number was meant. */
  private static Stream<OWLClassExpression> otherConstraints(OWLQuantifiedObjectRestriction meant) {
    OWLObjectPropertyExpression property = meant.getProperty();
    OWLClassExpression filler = meant.getFiller();
    if (!(meant instanceof OWLObjectCardinalityRestriction bound)) {
      return Stream.of(
          FACTORY.getOWLObjectMaxCardinality(1, property, filler),
          FACTORY.getOWLObjectExactCardinality(1, property, filler));
    }
    int number = bound.getCardinality();
    return Stream.of(
        FACTORY.getOWLObjectMinCardinality(number, property, filler),
        FACTORY.getOWLObjectMaxCardinality(number, property, filler),
        FACTORY.getOWLObjectExactCardinality(
            number > 1 ? number - 1 : number + 1, property, filler),
        FACTORY.getOWLObjectAllValuesFrom(property, filler));
  }

  /** One of "some" and "only" on the same property, which together say "some and nothing else". */
  private static boolean isHalfOfAPair(
      OWLQuantifiedObjectRestriction half, List<OWLAxiom> siblings) {
    return siblings.stream()
        .anyMatch(
            sibling ->
                sibling instanceof OWLSubClassOfAxiom sub
                    && sub.getSuperClass() instanceof OWLQuantifiedObjectRestriction other
                    && other.getProperty().equals(half.getProperty())
                    && (closes(half, other) || closes(other, half)));
  }

  private static boolean closes(
      OWLQuantifiedObjectRestriction only, OWLQuantifiedObjectRestriction some) {
    return only instanceof OWLObjectAllValuesFrom && demandsAValue(some);
  }

  private static boolean demandsAValue(OWLQuantifiedObjectRestriction restriction) {
    return restriction instanceof OWLObjectSomeValuesFrom
        || (restriction instanceof OWLObjectCardinalityRestriction bound
            && !(bound instanceof OWLObjectMaxCardinality)
            && bound.getCardinality() > 0);
  }
}
