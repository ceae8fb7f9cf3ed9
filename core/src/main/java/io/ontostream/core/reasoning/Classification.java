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
 * @param open the classes whose place may lack them
 */
public record Classification(
    Hierarchy hierarchy,
    Set<OWLClass> unsatisfiable,
    boolean inconsistent,
    @Nullable String incomplete,
    Set<OWLClass> open) {

  static Classification complete(Hierarchy hierarchy, Set<OWLClass> unsatisfiable) {
    return new Classification(hierarchy, unsatisfiable, false, null, Set.of());
  }

  static Classification contradictory(Collection<OWLAxiom> axioms) {
    return new Classification(Hierarchy.told(axioms), Set.of(), true, null, Set.of());
  }
}
