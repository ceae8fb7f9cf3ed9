package io.ontostream.core.reasoning.isolation;

import java.util.Collection;
import java.util.Set;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.HasOperands;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;

/**
 * HermiT heeds no interrupt while it loads, so a server loads only what is sure to load at once.
 */
final class LoadingCost {
  /** These load in about a second. */
  private static final long MAX_CLAUSES = 40_000;

  /**
   * The automaton of a property holds a copy of those of the properties under it, so each link
   * between them can double its size.
   */
  private static final long MAX_LINKS = 16;

  private static final Set<AxiomType<?>> LINKS =
      Set.of(
          AxiomType.SUB_OBJECT_PROPERTY,
          AxiomType.EQUIVALENT_OBJECT_PROPERTIES,
          AxiomType.INVERSE_OBJECT_PROPERTIES);

  private LoadingCost() {}

  static boolean isBounded(Collection<OWLAxiom> axioms) {
    double clauses = 0;
    long links = 0;
    boolean automata = false;
    for (OWLAxiom axiom : axioms) {
      clauses += pairs(axiom) + (double) axiom.nestedClassExpressions().count();
      if (clauses > MAX_CLAUSES) {
        return false;
      }
      if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
        automata = true;
        links += chain.getPropertyChain().size();
      } else if (axiom.isOfType(AxiomType.TRANSITIVE_OBJECT_PROPERTY)) {
        automata = true;
      } else if (axiom.isOfType(LINKS)) {
        links++;
      }
    }
    return !automata || links <= MAX_LINKS;
  }

  /** Disjoint classes and different individuals are told apart pair by pair. */
  private static double pairs(OWLAxiom axiom) {
    double count = axiom instanceof HasOperands<?> list ? (double) list.operands().count() : 1;
    return Math.max(1, count * (count - 1) / 2);
  }
}
