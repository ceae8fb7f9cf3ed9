package io.ontostream.core.reasoning;

import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * What the reasoners made of a whole ontology.
 *
 * @param hierarchy of the satisfiable classes; the told one where the ontology is inconsistent
 * @param incomplete why inferences may be missing, or null where none is
 */
public record Classification(
    Hierarchy hierarchy,
    Set<OWLClass> unsatisfiable,
    boolean inconsistent,
    @Nullable String incomplete) {

  static Classification contradictory(Collection<OWLAxiom> axioms) {
    return new Classification(Hierarchy.told(axioms), Set.of(), true, null);
  }

  /** A contradiction is the whole answer, and an earlier reason is the graver one. */
  Classification incompleteBecause(String reason) {
    return inconsistent || incomplete != null
        ? this
        : new Classification(hierarchy, unsatisfiable, false, reason);
  }
}
