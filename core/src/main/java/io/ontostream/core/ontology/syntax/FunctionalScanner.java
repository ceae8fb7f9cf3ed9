package io.ontostream.core.ontology.syntax;

import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.syntax.Lexer.Token;
import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser;

/** Finds the header and the lines of each axiom in functional syntax. */
final class FunctionalScanner {
  private FunctionalScanner() {}

  static AxiomListDocument scan(Source source) {
    var header = new Document.Header();
    List<Position> forms = new ArrayList<>();
    var lexer = new Lexer(source);
    boolean inOntology = false;
    boolean closed = false;
    Token keyword = null;
    for (Token token = lexer.next(); token != null; token = lexer.next()) {
      if (closed) {
        throw source.error(token.line(), "this follows the bracket that closes the ontology");
      } else if (token.depth() == 0) {
        inOntology |= token.is("Ontology");
        closed = inOntology && token.is(")");
      } else if (!inOntology && !token.is("=")) {
        if (token.isIri() && keyword != null) {
          header.prefixes().put(keyword.text(), token.inner());
        }
        keyword = token;
      } else if (token.isIri()) {
        if (token.depth() == 1) {
          header.iris().add(token.inner());
        } else if (keyword != null && keyword.is("Import")) {
          header.imports().put(token.inner(), token.line());
        }
      } else if (token.depth() == 1 && !token.is(")") && !token.is("(") && !token.is("=")) {
        keyword = token;
      } else if (token.depth() == 1
          && token.is(")")
          && keyword != null
          && !keyword.is("Import")
          && !keyword.is("Annotation")) {
        forms.add(source.at(keyword.line(), token.line()));
      }
    }
    return new AxiomListDocument(
        source, source.text(), header, forms, new OWLFunctionalSyntaxOWLParser());
  }
}
