package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLTransitiveObjectPropertyAxiom;
import org.semanticweb.owlapi.model.SWRLAtom;
import org.semanticweb.owlapi.model.SWRLRule;
import org.semanticweb.owlapi.model.SWRLVariable;

/**
 * HermiT never draws the links that transitivity and chains imply, so a SWRL rule does not fire on
 * them. As rules of their own they are drawn between named individuals.
 */
final class PathRules {
  private PathRules() {}

  /** None where there is no rule to fire. */
  static Stream<OWLAxiom> asRules(Collection<OWLAxiom> axioms) {
    if (axioms.stream().noneMatch(SWRLRule.class::isInstance)
        || axioms.stream().allMatch(axiom -> axiom.individualsInSignature().findAny().isEmpty())) {
      return Stream.empty();
    }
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
