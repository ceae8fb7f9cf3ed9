package io.ontostream.core.ontology.told;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.Iterables;
import java.util.Collection;
import java.util.List;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;

/** Takes unions and intersections apart, and puts them together. */
public final class Expressions {
  private Expressions() {}

  public static List<OWLClassExpression> conjuncts(OWLClassExpression expression) {
    if (!(expression instanceof OWLObjectIntersectionOf all)) {
      return List.of(expression);
    }
    // The operands are sorted already.
    return Iterables.any(all.getOperandsAsList(), OWLObjectIntersectionOf.class::isInstance)
        ? all.conjunctSet().sorted().toList()
        : all.getOperandsAsList();
  }

  public static List<OWLClassExpression> disjuncts(OWLClassExpression expression) {
    return expression instanceof OWLObjectUnionOf
        ? expression.disjunctSet().sorted().toList()
        : List.of(expression);
  }

  public static OWLClassExpression allOf(Collection<? extends OWLClassExpression> parts) {
    List<OWLClassExpression> flat =
        parts.stream().flatMap(part -> conjuncts(part).stream()).distinct().toList();
    return flat.size() == 1 ? flat.get(0) : FACTORY.getOWLObjectIntersectionOf(flat);
  }

  public static OWLClassExpression anyOf(Collection<? extends OWLClassExpression> parts) {
    List<OWLClassExpression> flat =
        parts.stream().flatMap(part -> disjuncts(part).stream()).distinct().toList();
    return flat.size() == 1 ? flat.get(0) : FACTORY.getOWLObjectUnionOf(flat);
  }
}
