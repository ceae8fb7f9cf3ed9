package io.ontostream.core.ontology.document;

import io.ontostream.core.ontology.input.Position;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Where one file writes its terms and axioms. Safe to query from several threads. */
public interface SourceMap {
  /** The lines that describe a term; the longest stretch, where there are several. */
  @Nullable Position term(IRI iri);

  @Nullable Position axiom(OWLAxiom axiom);

  /** Of two stretches of one term, the one that stands for it. */
  static Position longer(Position first, Position second) {
    return second.endLine() - second.line() > first.endLine() - first.line() ? second : first;
  }
}
