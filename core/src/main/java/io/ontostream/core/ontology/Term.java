package io.ontostream.core.ontology;

import io.ontostream.events.Detail;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A class or property with all that its review needs.
 *
 * @param axioms its own logical axioms, with their annotations, sorted
 * @param context what a reasoner needs to know about the vocabulary, besides {@code axioms}
 * @param vocabulary the term, and each entity that its axioms, context or definition name
 * @param details its annotations, which only a diff reads
 */
public record Term(
    OWLEntity entity,
    @Nullable Definition definition,
    List<OWLAxiom> axioms,
    List<OWLAxiom> context,
    Vocabulary vocabulary,
    List<Detail> details) {

  public Term(
      OWLEntity entity,
      @Nullable Definition definition,
      List<OWLAxiom> axioms,
      List<OWLAxiom> context,
      Vocabulary vocabulary) {
    this(entity, definition, axioms, context, vocabulary, List.of());
  }

  public String label() {
    return vocabulary.label(entity);
  }

  /** The definition, and the comments on the term's axioms. */
  public List<String> texts() {
    Set<String> texts = new LinkedHashSet<>();
    if (definition != null) {
      texts.add(definition.text());
    }
    for (OWLAxiom axiom : axioms) {
      for (OWLAnnotation annotation : axiom.annotationsAsList()) {
        if (annotation.getProperty().isComment()) {
          annotation.literalValue().ifPresent(comment -> texts.add(comment.getLiteral()));
        }
      }
    }
    return List.copyOf(texts);
  }

  /** Its own axioms, and then its context. */
  public List<OWLAxiom> allAxioms() {
    List<OWLAxiom> all = new ArrayList<>(axioms.size() + context.size());
    all.addAll(axioms);
    all.addAll(context);
    return all;
  }
}
