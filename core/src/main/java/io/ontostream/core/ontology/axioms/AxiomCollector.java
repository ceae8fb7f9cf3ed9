package io.ontostream.core.ontology.axioms;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.AddOntologyAnnotation;
import org.semanticweb.owlapi.model.ChangeDetails;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLImportsDeclaration;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyChange;
import org.semanticweb.owlapi.model.SetOntologyID;
import org.semanticweb.owlapi.model.parameters.ChangeApplied;

/** Keeps what a parser adds, in its order, and spares the cost of indexing it. */
public final class AxiomCollector extends OfflineManager {
  private static final long serialVersionUID = 1;

  private final List<OWLAxiom> added = new ArrayList<>();
  private final Set<OWLAxiom> removed = new HashSet<>();
  private final List<OWLAnnotation> header = new ArrayList<>();
  private final OWLOntology target = emptyOntology();

  /** The ontology to hand to the parser. It stays empty. */
  public OWLOntology target() {
    return target;
  }

  /** The annotations of the ontology itself. */
  public List<OWLAnnotation> header() {
    return List.copyOf(header);
  }

  /** Hands over what was added since the last call. */
  public List<OWLAxiom> drain() {
    List<OWLAxiom> collected = new ArrayList<>(added);
    if (!removed.isEmpty()) {
      collected.removeAll(removed);
    }
    added.clear();
    removed.clear();
    return collected;
  }

  @Override
  public ChangeDetails applyChangesAndGetDetails(List<? extends OWLOntologyChange> changes) {
    for (OWLOntologyChange change : changes) {
      if (change.isAxiomChange()) {
        (change.isAddAxiom() ? added : removed).add(change.getAxiom());
      } else if (change instanceof AddOntologyAnnotation annotated) {
        header.add(annotated.getAnnotation());
      } else if (change instanceof SetOntologyID) {
        super.applyChangesAndGetDetails(List.of(change));
      }
    }
    return new ChangeDetails(ChangeApplied.SUCCESSFULLY, changes);
  }

  /** The Manchester parser fails on an import for which the manager has nothing. */
  @Override
  public OWLOntology getImportedOntology(OWLImportsDeclaration declaration) {
    return target;
  }
}
