package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.HermiT.Configuration.ExistentialStrategyType;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataAllValuesFrom;
import org.semanticweb.owlapi.model.OWLDataMinCardinality;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLObjectMinCardinality;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** HermiT, with its traps closed. */
final class Hermit {
  private Hermit() {}

  /** Puts a question to a new reasoner. The question must itself test for consistency. */
  static <T> T ask(
      Collection<OWLAxiom> axioms, Deadline deadline, Function<OWLReasoner, T> question)
      throws GaveUp {
    OWLReasoner reasoner = open(axioms, ExistentialStrategyType.CREATION_ORDER, deadline);
    return deadline.run(reasoner, () -> question.apply(reasoner));
  }

  /** Loading heeds no interrupt, and takes minutes where property chains are many. */
  static Reasoner open(
      Collection<OWLAxiom> axioms, ExistentialStrategyType search, Deadline deadline)
      throws GaveUp {
    Configuration configuration = new Configuration();
    configuration.ignoreUnsupportedDatatypes = true;
    configuration.existentialStrategyType = search;
    return deadline.await(
        () -> new Reasoner(configuration, Axioms.ontology(safe(readable(axioms)))));
  }

  /** For a question to a reasoner that is open. */
  static <O extends OWLObject> O readable(O object) {
    return Patterns.speltOut(Calendars.asNumbers(object));
  }

  private static List<OWLAxiom> readable(Collection<OWLAxiom> axioms) {
    return Stream.concat(
            Calendars.asNumbers(axioms.stream().map(new FineTimes(axioms)::blurred).toList())
                .stream()
                .map(Patterns::speltOut)
                .map(Respellings::of),
            PathRules.of(axioms))
        .toList();
  }

  /**
   * HermiT crashes on a union or an intersection that simplifies to no operands, so what it would
   * simplify away is hidden behind two fresh classes.
   */
  private static List<OWLAxiom> safe(Collection<OWLAxiom> axioms) {
    List<OWLAxiom> safe = new ArrayList<>();
    Constants constants = null;
    for (OWLAxiom axiom : axioms) {
      if (axiom.nestedClassExpressions().anyMatch(Hermit::isConstant)) {
        constants = constants == null ? new Constants() : constants;
        safe.add(constants.duplicateObject(axiom));
      } else {
        safe.add(axiom);
      }
    }
    if (constants != null) {
      safe.add(FACTORY.getOWLSubClassOfAxiom(FACTORY.getOWLThing(), Constants.EVERYTHING));
      safe.add(FACTORY.getOWLSubClassOfAxiom(Constants.NOTHING, FACTORY.getOWLNothing()));
    }
    return safe;
  }

  private static boolean isConstant(OWLObject object) {
    return (object instanceof OWLClass named && named.isOWLNothing()) || isEverything(object);
  }

  private static boolean isEverything(OWLObject object) {
    return (object instanceof OWLClass named && named.isOWLThing())
        || (object instanceof OWLObjectMinCardinality min && min.getCardinality() == 0)
        || (object instanceof OWLDataMinCardinality values && values.getCardinality() == 0)
        || (object instanceof OWLDataAllValuesFrom all && all.getFiller().isTopDatatype());
  }

  private static final class Constants extends Rewriter {
    static final OWLClass EVERYTHING = FACTORY.getOWLClass(LargeNumbers.FRESH + "everything");
    static final OWLClass NOTHING = FACTORY.getOWLClass(LargeNumbers.FRESH + "nothing");

    @Override
    @SuppressWarnings("unchecked")
    protected <O extends OWLObject> O t(O object) {
      if (object instanceof OWLObjectCardinalityRestriction count
          && !count.isQualified()
          && !isConstant(count)) {
        return object;
      }
      return isConstant(object)
          ? (O) (isEverything(object) ? EVERYTHING : NOTHING)
          : super.t(object);
    }
  }
}
