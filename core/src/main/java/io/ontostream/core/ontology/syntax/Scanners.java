package io.ontostream.core.ontology.syntax;

import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.syntax.rdf.RdfDocument;

/** Hands a file to the reader of its syntax. */
public final class Scanners {
  private Scanners() {}

  /** Reads as much as shows the file's header and declarations. */
  public static Document scan(Source source, Memo memo) {
    return switch (source.syntax()) {
      case MANCHESTER -> new ManchesterDocument(source);
      case FUNCTIONAL -> FunctionalScanner.scan(source);
      case OWL_XML -> OwlXmlScanner.scan(source);
      case OBO -> new OboDocument(source, memo);
      case TURTLE, RDF_XML, JSON_LD -> new RdfDocument(source);
    };
  }
}
