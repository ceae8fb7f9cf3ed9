package io.ontostream.core.review.inspection;

import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.events.Naming;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * All that a revision says of one entity, own or imported. It holds no position, so it stays equal
 * when lines move.
 *
 * @param own whether the review judges it
 * @param declared whether a file declares it
 * @param axioms its own logical axioms
 * @param toldParents the classes that its axioms put right above it, by IRI
 * @param parents those and the inferred ones, by IRI
 */
public record Description(
    OWLEntity entity,
    Naming naming,
    boolean own,
    boolean declared,
    @Nullable Definition definition,
    List<OWLAxiom> axioms,
    List<OWLAnnotationAssertionAxiom> annotations,
    List<OWLEntity> toldParents,
    List<OWLEntity> parents) {

  /** The order of a revision's entities: by IRI and then kind. */
  public static final Comparator<OWLEntity> ORDER =
      Comparator.comparing(OWLEntity::toStringID).thenComparing(TermCodec::kind);

  /** An entity of which the revision says nothing, such as one of OWL's own. */
  public static Description blank(OWLEntity entity) {
    Naming naming =
        new Naming(
            entity.toStringID(),
            TermCodec.kind(entity),
            entity.getIRI().getShortForm(),
            List.of(),
            false);
    return new Description(
        entity,
        naming,
        false,
        entity.isBuiltIn(),
        null,
        List.of(),
        List.of(),
        List.of(),
        List.of());
  }

  public String label() {
    return naming.getLabel();
  }

  public boolean isDeprecated() {
    return naming.getDeprecated();
  }
}
