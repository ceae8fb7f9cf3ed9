package io.ontostream.core.ontology;

import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.model.ChangeDetails;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLOntologyChange;
import org.semanticweb.owlapi.model.parameters.ChangeApplied;

/** Keeps what a parser adds, in its order, and spares the cost of indexing it. */
final class AxiomCollector extends OfflineManager {
  private static final long serialVersionUID = 1;

  private final List<OWLAxiom> axioms = new ArrayList<>();

  /** Hands over what was added since the last call. */
  List<OWLAxiom> drain() {
    List<OWLAxiom> collected = new ArrayList<>(axioms);
    axioms.clear();
    return collected;
  }

  @Override
  public ChangeDetails applyChangesAndGetDetails(List<? extends OWLOntologyChange> changes) {
    for (OWLOntologyChange change : changes) {
      if (change.isAddAxiom()) {
        axioms.add(change.getAxiom());
      }
    }
    return new ChangeDetails(ChangeApplied.SUCCESSFULLY, changes);
  }
}
