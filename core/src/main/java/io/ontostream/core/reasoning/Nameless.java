package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLIndividualAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;

/**
 * An ontology without its individuals. The facts about them are dropped, and where a class axiom
 * names one, a fresh class under {@link #NAMED} stands in. So what follows here follows from the
 * ontology. And a model of this in which nothing is named, set beside any model of the ontology, is
 * a model of the ontology too.
 */
final class Nameless extends Rewriter {
  static final OWLClass NAMED = FACTORY.getOWLClass(LargeNumbers.FRESH + "named");

  private final Map<OWLIndividual, OWLClass> standIns = new LinkedHashMap<>();

  private Nameless() {}

  /** Null where there is no individual, or where the top property could join the two models. */
  static @Nullable List<OWLAxiom> of(List<OWLAxiom> axioms) {
    Nameless rewriter = new Nameless();
    List<OWLAxiom> kept = new ArrayList<>();
    for (OWLAxiom axiom : axioms) {
      if (axiom.containsEntityInSignature(FACTORY.getOWLTopObjectProperty())
          && !(axiom instanceof OWLSubObjectPropertyOfAxiom sub
              && sub.getSuperProperty().isOWLTopObjectProperty())) {
        return null;
      } else if (!(axiom instanceof OWLIndividualAxiom
          || axiom.isOfType(AxiomType.SWRL_RULE, AxiomType.HAS_KEY))) {
        boolean names = axiom.nestedClassExpressions().anyMatch(Nameless::namesOne);
        kept.add(names ? rewriter.duplicateObject(axiom) : axiom);
      }
    }
    rewriter
        .standIns
        .values()
        .forEach(each -> kept.add(FACTORY.getOWLSubClassOfAxiom(each, NAMED)));
    return kept.equals(axioms) ? null : kept;
  }

  private static boolean namesOne(OWLClassExpression type) {
    return type instanceof OWLObjectOneOf || type instanceof OWLObjectHasValue;
  }

  @Override
  @SuppressWarnings("unchecked")
  protected <O extends OWLObject> O t(O object) {
    if (object instanceof OWLObjectHasValue has) {
      return (O) FACTORY.getOWLObjectSomeValuesFrom(has.getProperty(), standIn(has.getFiller()));
    } else if (object instanceof OWLObjectOneOf list) {
      List<OWLClass> members = list.individuals().map(this::standIn).toList();
      return (O) (members.size() == 1 ? members.get(0) : FACTORY.getOWLObjectUnionOf(members));
    }
    return super.t(object);
  }

  private OWLClass standIn(OWLIndividual individual) {
    return standIns.computeIfAbsent(
        individual,
        key -> FACTORY.getOWLClass(LargeNumbers.FRESH + "individual" + standIns.size()));
  }
}
