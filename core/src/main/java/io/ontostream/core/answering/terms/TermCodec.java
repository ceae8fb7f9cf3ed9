package io.ontostream.core.answering.terms;

import io.ontostream.core.ontology.Axioms;
import io.ontostream.events.EntityKind;
import java.util.Arrays;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;

final class TermCodec {
  private TermCodec() {}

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
