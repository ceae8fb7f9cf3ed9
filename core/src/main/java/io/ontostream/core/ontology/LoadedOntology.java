package io.ontostream.core.ontology;

import io.ontostream.events.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLOntology;

/** A project's files, read. Safe to query from several threads. */
public final class LoadedOntology {
  private final OWLOntology merged;
  private final Names names;
  private final Vocabulary vocabulary;

  LoadedOntology(OWLOntology merged) {
    this.merged = merged;
    names = new Names(merged.getAxioms(), settings());
    vocabulary = names.vocabulary(merged.signature().filter(e -> !e.isBuiltIn()).toList());
  }

  public OWLOntology merged() {
    return merged;
  }

  public List<OWLEntity> ownTerms() {
    return vocabulary.entities().stream()
        .filter(e -> e.isOWLClass() || e.isOWLObjectProperty() || e.isOWLDataProperty())
        .toList();
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public @Nullable Definition definition(OWLEntity entity) {
    var assertion = names.definition(entity.getIRI());
    return assertion == null
        ? null
        : new Definition(Names.value(assertion).getLiteral(), Names.value(assertion).getLang());
  }

  public @Nullable Position position(OWLEntity entity) {
    return null;
  }

  public @Nullable Position position(OWLEntity entity, OWLAxiom axiom) {
    return null;
  }

  public @Nullable Position definitionPosition(OWLEntity entity) {
    return null;
  }

  public List<Problem> problems() {
    return List.of();
  }

  public List<SourceDefect> defects(OWLEntity entity) {
    return List.of();
  }

  public Settings settings() {
    return Settings.DEFAULT;
  }
}
