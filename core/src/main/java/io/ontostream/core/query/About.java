package io.ontostream.core.query;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Selection;
import java.util.List;
import java.util.Optional;
import org.eclipse.rdf4j.model.Value;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;

/** What is asked of one class or individual: its values of a property that are so. */
record About(Value subject, OWLObjectPropertyExpression property, OWLClassExpression filler) {
  /** Nothing where OWL has no restriction for it: several steps, or several fillers. */
  static Optional<About> of(Value subject, List<Route> routes, Selection values, Graph graph) {
    if (routes.size() != 1 || routes.get(0).steps().size() != 1) {
      return Optional.empty();
    }
    Step step = routes.get(0).steps().get(0);
    if (!(graph.entity(step.property()) instanceof OWLObjectProperty property)) {
      return Optional.empty();
    }
    Optional<OWLClassExpression> filler =
        values instanceof Selection.Anything
            ? Optional.of(FACTORY.getOWLThing())
            : sole(values)
                .map(
                    value ->
                        graph.isClass(value)
                            ? FACTORY.getOWLClass(value.stringValue())
                            : FACTORY.getOWLObjectOneOf(
                                FACTORY.getOWLNamedIndividual(value.stringValue())));
    return filler.map(
        type ->
            new About(subject, step.backward() ? property.getInverseProperty() : property, type));
  }

  /** The one class or individual that a selection names. */
  static Optional<Value> sole(Selection selection) {
    List<Value> nodes =
        selection instanceof Selection.Named named
            ? named.nodes()
            : selection instanceof Selection.OfClass kind ? kind.classes() : List.of();
    return nodes.stream().filter(node -> nodes.size() == 1 && node.isIRI()).findFirst();
  }

  /** That a class is below a type, or an individual in it. */
  static OWLAxiom claim(Value subject, OWLClassExpression type, Graph graph) {
    return graph.isClass(subject)
        ? FACTORY.getOWLSubClassOfAxiom(FACTORY.getOWLClass(subject.stringValue()), type)
        : FACTORY.getOWLClassAssertionAxiom(
            type, FACTORY.getOWLNamedIndividual(subject.stringValue()));
  }
}
