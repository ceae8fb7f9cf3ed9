package io.ontostream.core.ontology.syntax;

import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Xml;
import io.ontostream.core.ontology.input.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.owlxml.parser.OWLXMLParser;
import org.semanticweb.owlapi.vocab.OWLXMLVocabulary;
import org.xml.sax.Attributes;

/** Finds the header and the lines of each axiom in OWL/XML. */
final class OwlXmlScanner extends Xml.Handler {
  private static final Set<String> HEADER = Set.of("Prefix", "Import", "Annotation");
  private static final Set<String> ELEMENTS =
      Arrays.stream(OWLXMLVocabulary.values())
          .map(OWLXMLVocabulary::getShortForm)
          .collect(Collectors.toUnmodifiableSet());

  private final Source source;
  private final Document.Header header = new Document.Header();
  private final List<Position> forms = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private int formLine;

  private OwlXmlScanner(Source source) {
    super(source.name());
    this.source = source;
  }

  static Document scan(Source source) {
    var scanner = new OwlXmlScanner(source);
    Xml.parse(source.text(), scanner);
    return new AxiomListDocument(
        source, Xml.body(source.text()), scanner.header, scanner.forms, new OWLXMLParser());
  }

  @Override
  protected void start(String element, Attributes attributes) {
    // The parser would skip a misspelt element, and its axiom with it.
    if (!ELEMENTS.contains(element)) {
      throw source.error(line(), "there is no element <" + element + ">");
    }
    text.setLength(0);
    if (depth() == 1) {
      Stream.of("ontologyIRI", "versionIRI")
          .map(attributes::getValue)
          .filter(Objects::nonNull)
          .forEach(header.iris()::add);
    } else if (depth() == 2) {
      formLine = line();
      if (element.equals("Prefix")) {
        header.prefixes().put(attributes.getValue("name") + ":", attributes.getValue("IRI"));
      }
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    text.append(characters, start, length);
  }

  @Override
  protected void end(String element) {
    if (element.equals("Import")) {
      header.imports().put(text.toString().strip(), formLine);
    } else if (depth() == 2 && !HEADER.contains(element)) {
      forms.add(source.at(formLine, line()));
    }
  }
}
