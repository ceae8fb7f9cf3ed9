package io.ontostream.core.ontology;

import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Subjects;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDeclarationAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Tells which terms are a project's own: the classes and properties that its files define or give
 * axioms to. To declare again, or merely name, what an import describes does not adopt it.
 */
final class OwnTerms {
  private final Set<IRI> described = new HashSet<>();
  private final Set<IRI> named = new HashSet<>();
  private final Set<IRI> imported = new HashSet<>();

  void add(Document.Content content, boolean own) {
    for (OWLAxiom axiom : content.axioms()) {
      List<IRI> subjects = Subjects.all(axiom);
      if (!own) {
        imported.addAll(subjects);
      } else if (subjects.size() > 1 || axiom instanceof OWLDeclarationAxiom) {
        // OBO declares, and an equivalence names, terms that the file only refers to.
        subjects.stream().filter(iri -> content.outline().term(iri) != null).forEach(named::add);
      } else {
        described.addAll(subjects);
      }
    }
  }

  boolean contains(OWLEntity entity) {
    IRI iri = entity.getIRI();
    return (entity.isOWLClass() || entity.isOWLObjectProperty() || entity.isOWLDataProperty())
        && (described.contains(iri) || (named.contains(iri) && !imported.contains(iri)));
  }
}
