package io.ontostream.core.finding;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Axioms to take out of an ontology and axioms to put in. */
public record Edit(List<OWLAxiom> remove, List<OWLAxiom> add) {
  public void applyTo(Set<OWLAxiom> axioms) {
    remove.forEach(axioms::remove);
    axioms.addAll(add);
  }

  /** Then it means nothing to a reasoner. */
  public boolean isOfAnnotations() {
    return Iterables.all(Iterables.concat(remove, add), OWLAxiom::isAnnotationAxiom);
  }
}
