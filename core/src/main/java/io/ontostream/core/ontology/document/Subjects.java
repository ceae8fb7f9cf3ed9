package io.ontostream.core.ontology.document;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.SWRLRule;
import org.semanticweb.owlapi.util.AxiomSubjectProviderEx;

/** What an axiom is about. */
public final class Subjects {
  private Subjects() {}

  /** Each named operand of an equivalence or the like, and otherwise the {@link #first}. */
  public static List<IRI> all(OWLAxiom axiom) {
    if (axiom instanceof OWLNaryAxiom<?> symmetric) {
      return symmetric
          .operands()
          .filter(OWLEntity.class::isInstance)
          .map(operand -> ((OWLEntity) operand).getIRI())
          .toList();
    }
    IRI subject = first(axiom);
    return subject == null ? List.of() : List.of(subject);
  }

  /** The name that it stands under in a file written term by term; null for a general axiom. */
  public static @Nullable IRI first(OWLAxiom axiom) {
    if (axiom instanceof OWLAnnotationAssertionAxiom assertion) {
      return assertion.getSubject() instanceof IRI iri ? iri : null;
    }
    if (axiom instanceof SWRLRule) {
      return null;
    }
    OWLObject subject = AxiomSubjectProviderEx.getSubject(axiom);
    return subject instanceof OWLEntity entity ? entity.getIRI() : null;
  }
}
