package io.ontostream.core.ontology;

import io.ontostream.events.EntityKind;
import io.ontostream.events.Naming;
import io.ontostream.events.TermRecord;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;

/** A term to its record and back, so that a streamed review sees what a local one does. */
public final class TermCodec {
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
        List.copyOf(term.vocabulary().namings().values()));
  }

  public static Term read(TermRecord record) {
    Map<OWLEntity, Naming> namings = new LinkedHashMap<>();
    for (Naming naming : record.getVocabulary()) {
      namings.put(entity(naming.getIri(), naming.getKind()), naming);
    }
    String definition = record.getDefinition();
    return new Term(
        entity(record.getTerm(), record.getKind()),
        definition == null ? null : new Definition(definition, record.getLanguage()),
        Axioms.read(record.getAxioms()),
        Axioms.read(record.getContext()),
        new Vocabulary(namings));
  }

  public static OWLEntity entity(String iri, EntityKind kind) {
    return Axioms.FACTORY.getOWLEntity(type(kind), IRI.create(iri));
  }

  public static EntityKind kind(OWLEntity entity) {
    return Arrays.stream(EntityKind.values())
        .filter(kind -> entity.isType(type(kind)))
        .findFirst()
        .orElseThrow();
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
