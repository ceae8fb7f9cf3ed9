package io.ontostream.core.ontology;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.text.Recent;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Naming;
import io.ontostream.events.TermRecord;
import java.util.Arrays;
import java.util.List;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** A term to its record and back, so that a streamed review sees what a local one does. */
public final class TermCodec {
  // Neighbouring terms share most of their context, and a process sees each term more than once.

  private static final Recent<String, OWLAxiom> READ = new Recent<>(16);
  private static final int LONGEST_KEPT = 1000;

  private TermCodec() {}

  public static TermRecord write(Term term) {
    Definition definition = term.definition();
    return new TermRecord(
        term.entity().getIRI().toString(),
        kind(term.entity()),
        definition == null ? null : definition.text(),
        definition == null ? "" : definition.language(),
        term.axioms().stream().map(Axioms::write).toList(),
        term.context().stream().map(Axioms::write).toList(),
        List.copyOf(term.vocabulary().namings().values()),
        term.details());
  }

  public static Term read(TermRecord record) {
    ImmutableMap.Builder<OWLEntity, Naming> namings = ImmutableMap.builder();
    for (Naming naming : record.getVocabulary()) {
      namings.put(entity(naming.getIri(), naming.getKind()), naming);
    }
    String definition = record.getDefinition();
    return new Term(
        entity(record.getTerm(), record.getKind()),
        definition == null ? null : new Definition(definition, record.getLanguage()),
        parsed(record.getAxioms()),
        parsed(record.getContext()),
        new Vocabulary(namings.buildKeepingLast()),
        record.getDetails());
  }

  public static OWLEntity entity(String iri, EntityKind kind) {
    return Axioms.FACTORY.getOWLEntity(type(kind), Axioms.iri(iri));
  }

  public static EntityKind kind(OWLEntity entity) {
    return Arrays.stream(EntityKind.values())
        .filter(kind -> entity.isType(type(kind)))
        .findFirst()
        .orElseThrow();
  }

  private static List<OWLAxiom> parsed(List<String> axioms) {
    return axioms.stream()
        .map(
            text -> text.length() > LONGEST_KEPT ? Axioms.read(text) : READ.get(text, Axioms::read))
        .toList();
  }

  private static EntityType<?> type(EntityKind kind) {
    return switch (kind) {
      case CLASS -> EntityType.CLASS;
      case OBJECT_PROPERTY -> EntityType.OBJECT_PROPERTY;
      case DATA_PROPERTY -> EntityType.DATA_PROPERTY;
      case ANNOTATION_PROPERTY -> EntityType.ANNOTATION_PROPERTY;
      case INDIVIDUAL -> EntityType.NAMED_INDIVIDUAL;
      case DATATYPE -> EntityType.DATATYPE;
    };
  }
}
