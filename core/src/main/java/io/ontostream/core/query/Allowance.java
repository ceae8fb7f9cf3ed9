package io.ontostream.core.query;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.query.graph.Classes;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Comparison;
import io.ontostream.core.reasoning.Inclusions;
import io.ontostream.events.KnownTerm;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.rdf4j.model.Value;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectMaxCardinality;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;

/**
 * How many values a class's own and inherited restrictions give it, each read by itself. A list
 * would otherwise need a proof for every class, and large numbers leave most of those undecided.
 */
final class Allowance {
  private final About about;
  private final Graph graph;
  private final Classes classes;
  private int least;
  private int most = Integer.MAX_VALUE;
  private final Set<OWLAxiom> facts = new LinkedHashSet<>();

  Allowance(About about, Graph graph) {
    this.about = about;
    this.graph = graph;
    classes = graph.possible().classes();
    for (Value type : classes.above(about.subject())) {
      KnownTerm term = graph.term(type);
      for (OWLAxiom axiom : Axioms.read(term == null ? List.of() : term.getAxioms())) {
        Inclusions.of(axiom).stream()
            .filter(
                inclusion ->
                    inclusion.getSubClass() instanceof OWLClass named
                        && Nodes.iri(named).equals(type))
            .flatMap(inclusion -> inclusion.getSuperClass().getNNF().conjunctSet())
            .forEach(restriction -> narrow(restriction, axiom));
      }
    }
  }

  /** Whether every number that is left compares so. A class that is left none has no members. */
  boolean isAlways(Comparison how, int number) {
    return least <= most && how.holds(least, number) && how.holds(most, number);
  }

  Set<OWLAxiom> facts() {
    return facts;
  }

  private void narrow(OWLClassExpression type, OWLAxiom axiom) {
    if (!(type instanceof OWLQuantifiedObjectRestriction restriction)) {
      return;
    }
    OWLClassExpression filler = restriction.getFiller();
    int number =
        type instanceof OWLObjectCardinalityRestriction counted ? counted.getCardinality() : 1;
    boolean narrower = implies(restriction.getProperty(), about.property());
    boolean wider = implies(about.property(), restriction.getProperty());
    if (type instanceof OWLObjectAllValuesFrom) {
      if (wider && excludesWhatIsCounted(filler)) {
        most = 0;
        facts.add(axiom);
      }
    } else if (type instanceof OWLObjectMaxCardinality) {
      if (wider && isBelow(about.filler(), filler)) {
        most = Math.min(most, number);
        facts.add(axiom);
      }
    } else if (narrower && isBelow(filler, about.filler())) {
      least = Math.max(least, number);
      facts.add(axiom);
    }
  }

  private boolean excludesWhatIsCounted(OWLClassExpression only) {
    return only.disjunctSet()
        .allMatch(
            one ->
                one instanceof OWLObjectComplementOf not
                    ? isBelow(about.filler(), not.getOperand())
                    : one instanceof OWLClass named
                        && about.filler() instanceof OWLClass counted
                        && (named.isOWLNothing()
                            || classes
                                .disjointness(Nodes.iri(named), Nodes.iri(counted))
                                .isPresent()));
  }

  private boolean isBelow(OWLClassExpression one, OWLClassExpression other) {
    return other.isOWLThing()
        || one.equals(other)
        || (other instanceof OWLClass above
            && one.disjunctSet()
                .allMatch(
                    side ->
                        side.conjunctSet()
                            .anyMatch(
                                part ->
                                    part instanceof OWLClass named
                                        && classes
                                            .above(Nodes.iri(named))
                                            .contains(Nodes.iri(above)))));
  }

  private boolean implies(OWLObjectPropertyExpression one, OWLObjectPropertyExpression other) {
    return graph.possible().properties().implying(step(other)).contains(step(one));
  }

  private static Step step(OWLObjectPropertyExpression property) {
    return new Step(Nodes.iri(property.getNamedProperty()), property.isAnonymous());
  }
}
