package io.ontostream.core.ontology.syntax.rdf;

import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationValue;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/**
 * A triple and where it is written.
 *
 * @param object an IRI, which may stand for a blank node, or a literal
 * @param block the statement, element or object that describes the subject
 */
record Triple(
    IRI subject, IRI predicate, OWLAnnotationValue object, int line, int endLine, Block block) {

  boolean is(OWLRDFVocabulary term) {
    return predicate.equals(term.getIRI());
  }

  /** The object, where it is a blank node. */
  @Nullable IRI blankObject() {
    return object instanceof IRI iri && Graph.isBlank(iri) ? iri : null;
  }

  /** A stretch of lines whose end is known only after its triples. */
  static final class Block {
    final int line;
    int endLine;

    Block(int line) {
      this.line = line;
      this.endLine = line;
    }
  }
}
