package io.ontostream.core.ontology;

import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Subjects;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDeclarationAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.vocab.SKOSVocabulary;

/**
 * Tells which terms are a project's own: the classes, properties and SKOS concepts that its files
 * define or give axioms to. To declare again, or merely name, what an import describes does not
 * adopt it.
 */
final class OwnTerms {
  private final Set<IRI> described = new HashSet<>();
  private final Set<IRI> named = new HashSet<>();
  private final Set<IRI> imported = new HashSet<>();

  private final Set<OWLIndividual> concepts = new HashSet<>();

  void add(Document.Content content, boolean own) {
    for (OWLAxiom axiom : content.axioms()) {
      if (axiom instanceof OWLClassAssertionAxiom type
          && type.getClassExpression() instanceof OWLClass kind
          && kind.getIRI().equals(SKOSVocabulary.CONCEPT.getIRI())) {
        concepts.add(type.getIndividual());
      }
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
    return (entity.isOWLClass()
            || (entity instanceof OWLIndividual individual && concepts.contains(individual))
            || entity.isOWLObjectProperty()
            || entity.isOWLDataProperty())
        && (described.contains(iri) || (named.contains(iri) && !imported.contains(iri)));
  }
}
