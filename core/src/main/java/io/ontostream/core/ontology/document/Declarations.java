package io.ontostream.core.ontology.document;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.Collection;
import java.util.List;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDeclarationAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** What all the files of a project declare. */
public final class Declarations {
  private final ListMultimap<IRI, OWLEntity> byIri = ArrayListMultimap.create(64, 1);
  private final boolean complete;

  /** They are not {@code complete} where an import is missing, which may declare more. */
  public Declarations(Collection<OWLEntity> entities, boolean complete) {
    this.complete = complete;
    for (OWLEntity entity : entities) {
      if (!byIri.containsEntry(entity.getIRI(), entity)) {
        byIri.put(entity.getIRI(), entity);
      }
    }
  }

  public boolean complete() {
    return complete;
  }

  public List<OWLEntity> of(IRI iri) {
    return byIri.get(iri);
  }

  public boolean declares(IRI iri, EntityType<?> type) {
    return of(iri).stream().anyMatch(entity -> entity.isType(type));
  }

  public static List<OWLEntity> in(List<OWLAxiom> axioms) {
    return axioms.stream()
        .filter(OWLDeclarationAxiom.class::isInstance)
        .map(axiom -> ((OWLDeclarationAxiom) axiom).getEntity())
        .toList();
  }
}
