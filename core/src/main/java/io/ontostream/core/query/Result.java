package io.ontostream.core.query;

import java.util.List;
import org.eclipse.rdf4j.model.Value;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLRestriction;

/** What the graph says to a question. */
public sealed interface Result {
  /**
   * An answer, with its work.
   *
   * @param rows the query's whole result; none for a yes or a no
   * @param query in SPARQL; empty where only a reasoner could decide
   * @param reading what was taken to be asked, in English
   * @param terms those to cite
   * @param facts the told axioms that support it
   */
  record Found(
      String answer,
      List<List<Value>> rows,
      String query,
      String reading,
      List<Value> terms,
      List<OWLAxiom> facts)
      implements Result {
    /** The answer of a query that finds nothing. What is not in a graph may still be so. */
    public static final String NOTHING = "none";

    /** Each value of the rows, once. */
    public List<Value> values() {
      return rows.stream().flatMap(List::stream).distinct().toList();
    }

    public boolean isYesOrNo() {
      return rows.isEmpty() && !isEmpty();
    }

    /** Whether the graph has no word on it, which leaves room for a manual's. */
    public boolean isSilent() {
      return query.isEmpty() && answer.equals("not stated") && reading.startsWith("the ");
    }

    /** Whether it rests on what a class's members must or may have. */
    public boolean isByRestrictions() {
      return facts.stream()
          .flatMap(OWLAxiom::nestedClassExpressions)
          .anyMatch(OWLRestriction.class::isInstance);
    }

    public boolean isEmpty() {
      return rows.isEmpty() && answer.equals(NOTHING);
    }
  }

  /**
   * No answer.
   *
   * @param settled whether the question is plainly for the graph, so that no manual should answer
   * @param words those that no name of the graph holds
   */
  record Declined(String reason, boolean settled, List<String> words) implements Result {}
}
