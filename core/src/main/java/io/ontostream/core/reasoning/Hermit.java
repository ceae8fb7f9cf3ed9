package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.HermiT.Configuration.ExistentialStrategyType;
import org.semanticweb.HermiT.ReasonerFactory;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataAllValuesFrom;
import org.semanticweb.owlapi.model.OWLDataMinCardinality;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLObjectMinCardinality;
import org.semanticweb.owlapi.reasoner.OWLReasoner;
import org.semanticweb.owlapi.util.OWLObjectDuplicator;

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

  /**
   * The same for a long question. Where the usual search does not end soon, one that tries to reuse
   * individuals often does, so that gets a turn. Both are sound and complete.
   */
  static <T> T askPatiently(
      Collection<OWLAxiom> axioms, Deadline deadline, Function<OWLReasoner, T> question)
      throws GaveUp {
    Deadline firstTurn = deadline.share(12);
    OWLReasoner first = open(axioms, ExistentialStrategyType.CREATION_ORDER, deadline);
    if (firstTurn.passed()) {
      // Loading is itself the hard part, so there is no time to load again.
      return deadline.run(first, () -> question.apply(first));
    }
    try {
      return firstTurn.run(first, () -> question.apply(first));
    } catch (GaveUp usual) {
      try {
        OWLReasoner reusing = open(axioms, ExistentialStrategyType.INDIVIDUAL_REUSE, deadline);
        return deadline.share(6).run(reusing, () -> question.apply(reusing));
      } catch (GaveUp reusing) {
        return ask(axioms, deadline, question);
      }
    }
  }

  /** Loading heeds no interrupt, and takes minutes where property chains are many. */
  private static OWLReasoner open(
      Collection<OWLAxiom> axioms, ExistentialStrategyType search, Deadline deadline)
      throws GaveUp {
    Configuration configuration = new Configuration();
    configuration.ignoreUnsupportedDatatypes = true;
    configuration.existentialStrategyType = search;
    return deadline.await(
        () -> new ReasonerFactory().createReasoner(Axioms.ontology(safe(axioms)), configuration));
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

  private static final class Constants extends OWLObjectDuplicator {
    static final OWLClass EVERYTHING = FACTORY.getOWLClass(LargeNumbers.FRESH + "everything");
    static final OWLClass NOTHING = FACTORY.getOWLClass(LargeNumbers.FRESH + "nothing");

    Constants() {
      super(Axioms.ontology(List.of()).getOWLOntologyManager());
    }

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
