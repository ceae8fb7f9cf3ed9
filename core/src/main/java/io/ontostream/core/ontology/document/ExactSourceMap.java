package io.ontostream.core.ontology.document;

import io.ontostream.core.ontology.input.Position;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;

/** The outline of a file whose parser tells which lines each axiom came from. */
public record ExactSourceMap(Map<IRI, Position> terms, Map<OWLAxiom, Position> axioms)
    implements SourceMap {
  /** An axiom that is stated twice stands where it is stated first. */
  public void add(OWLAxiom bare, Position position) {
    axioms.merge(bare, position, (one, other) -> one.line() <= other.line() ? one : other);
  }

  @Override
  public @Nullable Position term(IRI iri) {
    return terms.get(iri);
  }

  @Override
  public @Nullable Position axiom(OWLAxiom axiom) {
    return axioms.get(axiom.getAxiomWithoutAnnotations());
  }
}
