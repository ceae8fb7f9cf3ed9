package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLTransitiveObjectPropertyAxiom;
import org.semanticweb.owlapi.model.SWRLAtom;
import org.semanticweb.owlapi.model.SWRLRule;
import org.semanticweb.owlapi.model.SWRLVariable;

/**
 * HermiT never draws the links that transitivity and chains imply, so a SWRL rule or a key does not
 * fire on them. As rules of their own they are drawn between named individuals.
 */
final class PathRules {
  private PathRules() {}

  /** None where there is no rule or key to fire. */
  static Stream<OWLAxiom> of(Collection<OWLAxiom> axioms) {
    List<OWLObjectProperty> watched =
        axioms.stream()
            .filter(axiom -> axiom.isOfType(AxiomType.SWRL_RULE, AxiomType.HAS_KEY))
            .flatMap(OWLAxiom::objectPropertiesInSignature)
            .distinct()
            .toList();
    if (watched.isEmpty()
        || axioms.stream().allMatch(axiom -> axiom.individualsInSignature().findAny().isEmpty())) {
      return Stream.empty();
    }
    List<OWLAxiom> paths = asRules(axioms).toList();
    return paths.isEmpty()
        ? Stream.empty()
        : Stream.concat(paths.stream(), throughTheUnnamed(axioms, watched));
  }

  /**
   * A path that leaves the named individuals comes back only at one that a class expression names.
   */
  private static Stream<OWLAxiom> throughTheUnnamed(
      Collection<OWLAxiom> axioms, List<OWLObjectProperty> watched) {
    List<OWLNamedIndividual> nominals =
        axioms.stream()
            .flatMap(OWLAxiom::nestedClassExpressions)
            .flatMap(OWLClassExpression::individualsInSignature)
            .distinct()
            .toList();
    List<OWLAxiom> made = new ArrayList<>();
    for (OWLNamedIndividual end : nominals) {
      for (OWLObjectProperty property : watched) {
        for (OWLObjectPropertyExpression link : List.of(property, property.getInverseProperty())) {
          OWLClass reached = FACTORY.getOWLClass(LargeNumbers.FRESH + "reached" + made.size());
          made.add(
              FACTORY.getOWLClassAssertionAxiom(
                  FACTORY.getOWLObjectAllValuesFrom(link, reached), end));
          made.add(
              FACTORY.getSWRLRule(
                  List.of(FACTORY.getSWRLClassAtom(reached, variable(0))),
                  List.of(
                      FACTORY.getSWRLClassAtom(
                          FACTORY.getOWLObjectHasValue(link.getInverseProperty(), end),
                          variable(0)))));
        }
      }
    }
    return made.stream();
  }

  private static Stream<OWLAxiom> asRules(Collection<OWLAxiom> axioms) {
    return axioms.stream()
        .mapMulti(
            (axiom, rules) -> {
              if (axiom instanceof OWLTransitiveObjectPropertyAxiom transitive) {
                OWLObjectPropertyExpression link = transitive.getProperty();
                rules.accept(rule(List.of(link, link), link));
              } else if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
                rules.accept(rule(chain.getPropertyChain(), chain.getSuperProperty()));
              }
            });
  }

  private static SWRLRule rule(
      List<OWLObjectPropertyExpression> path, OWLObjectPropertyExpression implied) {
    return FACTORY.getSWRLRule(
        IntStream.range(0, path.size()).mapToObj(at -> atom(path.get(at), at, at + 1)).toList(),
        List.of(atom(implied, 0, path.size())));
  }

  private static SWRLAtom atom(OWLObjectPropertyExpression link, int from, int to) {
    return link.isAnonymous()
        ? atom(link.getNamedProperty(), to, from)
        : FACTORY.getSWRLObjectPropertyAtom(link, variable(from), variable(to));
  }

  private static SWRLVariable variable(int place) {
    return FACTORY.getSWRLVariable(LargeNumbers.FRESH + "x" + place);
  }
}
