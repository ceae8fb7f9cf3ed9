package io.ontostream.core.reasoning;

import io.ontostream.core.ontology.axioms.Axioms;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAnonymousIndividual;
import org.semanticweb.owlapi.util.OWLObjectDuplicator;

/** Copies axioms with some parts replaced, for a subclass to choose in {@code t}. */
abstract class Rewriter extends OWLObjectDuplicator {
  Rewriter() {
    super(Axioms.ontology(List.of()).getOWLOntologyManager());
  }

  /** The OWL API would rename it, and so part it from the axioms that are not copied. */
  @Override
  public OWLAnonymousIndividual visit(OWLAnonymousIndividual individual) {
    return individual;
  }
}
