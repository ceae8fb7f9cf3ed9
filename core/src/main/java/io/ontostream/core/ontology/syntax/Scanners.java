package io.ontostream.core.ontology.syntax;

import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Pieces;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.syntax.rdf.RdfDocument;
import io.ontostream.core.ontology.syntax.rdf.RdfPieces;

/** Hands a file to the reader of its syntax. */
public final class Scanners {
  private Scanners() {}

  /** Reads as much as shows the file's header and declarations. */
  public static Document scan(Source source, Memo memo) {
    return Pieces.of(source)
        .flatMap(
            pieces ->
                source.syntax() == Syntax.FUNCTIONAL
                    ? AxiomListDocument.of(source, pieces, memo)
                    : RdfPieces.of(source, pieces, memo))
        .orElseGet(() -> whole(source, memo));
  }

  /** The same, for a caller that needs the reader of the syntax itself. */
  public static Document whole(Source source, Memo memo) {
    return switch (source.syntax()) {
      case MANCHESTER -> new ManchesterDocument(source);
      case FUNCTIONAL -> FunctionalScanner.scan(source);
      case OWL_XML -> OwlXmlScanner.scan(source);
      case OBO -> new OboDocument(source, memo);
      case TURTLE, RDF_XML, JSON_LD -> new RdfDocument(source);
    };
  }
}
