package io.ontostream.core.review.checks.logic;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.events.Severity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.vocab.SKOSVocabulary;

/** A SKOS concept is broader than itself, or is related to one that is broader. */
public final class ConceptHierarchy implements OntologyCheck {
  private static final Index<OWLEntity> BY_NARROWER =
      concept -> linked(concept, SKOSVocabulary.NARROWER);
  private static final Index<OWLEntity> BY_RELATED =
      concept -> linked(concept, SKOSVocabulary.RELATED);

  @Override
  public String id() {
    return "concept_hierarchy";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    if (!term.entity().isOWLNamedIndividual()) {
      return List.of();
    }
    Set<OWLEntity> above = above(term, ontology);
    if (above.contains(term.entity())) {
      return List.of(defect("Its broader concepts lead back to it. Remove one of those links."));
    }
    return Stream.concat(
            linked(term, SKOSVocabulary.RELATED).stream(),
            ontology.find(BY_RELATED, term.entity()).stream())
        .filter(above::contains)
        .limit(1)
        .map(
            other ->
                defect(
                    "It is both related to '%s' and narrower than it, which SKOS forbids. Keep one link."
                        .formatted(ontology.describe(other).label())))
        .toList();
  }

  private static Set<OWLEntity> above(Description concept, Lookup ontology) {
    Set<OWLEntity> above = new HashSet<>();
    Deque<Description> waiting = new ArrayDeque<>(List.of(concept));
    while (!waiting.isEmpty()) {
      Description next = waiting.pop();
      List<OWLEntity> broader = new ArrayList<>(linked(next, SKOSVocabulary.BROADER));
      broader.addAll(ontology.find(BY_NARROWER, next.entity()));
      broader.stream().filter(above::add).map(ontology::describe).forEach(waiting::add);
    }
    return above;
  }

  /**
   * The links are annotations in a file that does not import SKOS, and assertions in one that does.
   */
  private static List<OWLEntity> linked(Description concept, SKOSVocabulary link) {
    Stream<IRI> annotated =
        concept.annotations().stream()
            .filter(assertion -> assertion.getProperty().getIRI().equals(link.getIRI()))
            .flatMap(assertion -> assertion.getValue().asIRI().stream());
    Stream<IRI> asserted =
        concept.axioms().stream()
            .filter(OWLObjectPropertyAssertionAxiom.class::isInstance)
            .map(OWLObjectPropertyAssertionAxiom.class::cast)
            .filter(assertion -> assertion.getSubject().equals(concept.entity()))
            .filter(
                assertion ->
                    assertion
                        .getProperty()
                        .equals(Axioms.FACTORY.getOWLObjectProperty(link.getIRI())))
            .flatMap(assertion -> assertion.getObject().individualsInSignature())
            .map(OWLEntity::getIRI);
    return Stream.concat(annotated, asserted)
        .<OWLEntity>map(Axioms.FACTORY::getOWLNamedIndividual)
        .toList();
  }

  private static Defect defect(String message) {
    return Defect.certain(Code.HOUSEKEEPING, Severity.WARNING, null, message);
  }
}
