package io.ontostream.core.ontology.axioms;

import org.semanticweb.owlapi.model.OWLImportsDeclaration;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;
import org.semanticweb.owlapi.model.OWLOntologyID;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NoOpReadWriteLock;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NonConcurrentOWLOntologyBuilder;

/** A manager that cannot fetch: it has no parser, and ignores each request to load an import. */
public class OfflineManager extends OWLOntologyManagerImpl {
  private static final long serialVersionUID = 1;

  public OfflineManager() {
    super(Axioms.FACTORY, new NoOpReadWriteLock());
    ontologyFactories.add(new OWLOntologyFactoryImpl(new NonConcurrentOWLOntologyBuilder()));
  }

  public OWLOntology emptyOntology() {
    try {
      return createOntology(new OWLOntologyID());
    } catch (OWLOntologyCreationException e) {
      throw new IllegalStateException("An anonymous ontology clashes with no other", e);
    }
  }

  @Override
  public void makeLoadImportRequest(OWLImportsDeclaration declaration) {}

  @Override
  public void makeLoadImportRequest(
      OWLImportsDeclaration declaration, OWLOntologyLoaderConfiguration configuration) {}
}
