package io.ontostream.core.ontology.syntax.rdf;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Xml;
import io.ontostream.core.ontology.input.Limits;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationValue;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.rdf.rdfxml.parser.RDFConsumer;
import org.semanticweb.owlapi.rdf.rdfxml.parser.RDFParser;
import org.semanticweb.owlapi.rdf.rdfxml.parser.RDFParserException;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.LocatorImpl;

/** Reads RDF/XML with the parser that Protégé uses, so that what opens there opens here. */
final class XmlTriples extends RDFParser {
  private record Element(
      int line, int depth, Triple.Block block, boolean opensBlock, boolean isCollection) {}

  private final Source source;
  private final Graph graph = new Graph();
  private final Deque<Element> open = new ArrayDeque<>();
  private final Map<Element, IRI> listHeads = new HashMap<>();
  private Locator locator = new LocatorImpl();
  // A locator tells where a tag ends; it begins where the event before it ended.
  private int lastLine = 1;
  private boolean bare;

  private XmlTriples(Source source) {
    this.source = source;
  }

  static Graph read(Source source) {
    var parser = new XmlTriples(source);
    var input = new InputSource(new StringReader(Xml.body(source.text())));
    input.setSystemId(Source.BASE);
    try {
      parser.parse(input, parser.new Sink());
    } catch (SAXException | IOException | RDFParserException | IllegalArgumentException e) {
      throw source.error(
          e instanceof SAXParseException located ? located.getLineNumber() : parser.lastLine,
          Strings.nullToEmpty(e.getMessage()).replaceAll("^\\[line=.*?] | \\(Line \\d+\\)", ""));
    }
    return parser.graph;
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
    super.setDocumentLocator(locator);
  }

  @Override
  public void startElement(String uri, String name, String qName, Attributes attributes)
      throws SAXException {
    // A file of one node may leave out the element around it, on which the parser insists.
    if (open.isEmpty() && !name.equals("RDF")) {
      startElement(Namespaces.RDF.toString(), "RDF", "rdf:RDF", new AttributesImpl());
      bare = true;
    }
    // A level takes two elements. Tools write long lists as nested cells, which count for none.
    int depth = (open.isEmpty() ? 0 : open.element().depth()) + (name.equals("rest") ? -1 : 1);
    Limits.checkNesting(source.name(), lastLine, depth / 2);
    boolean opensBlock =
        open.size() < 2
            || attributes.getIndex(Namespaces.RDF.toString(), "about") >= 0
            || attributes.getIndex(Namespaces.RDF.toString(), "ID") >= 0;
    open.push(
        new Element(
            lastLine,
            depth,
            opensBlock ? new Triple.Block(lastLine) : open.element().block(),
            opensBlock,
            "Collection".equals(attributes.getValue(Namespaces.RDF.toString(), "parseType"))));
    Optional.ofNullable(attributes.getValue(Namespaces.RDF.toString(), "nodeID"))
        .ifPresent(graph.labels::add);
    advance();
    super.startElement(uri, name, qName, attributes);
  }

  @Override
  public void endElement(String uri, String name, String qName) throws SAXException {
    advance();
    super.endElement(uri, name, qName);
    Element element = open.pop();
    if (element.isCollection() && listHeads.containsKey(element)) {
      graph.extend(listHeads.remove(element), lastLine);
    }
    if (element.opensBlock()) {
      element.block().endLine = lastLine;
    }
    if (bare && open.size() == 1) {
      endElement(Namespaces.RDF.toString(), "RDF", "rdf:RDF");
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) throws SAXException {
    advance();
    super.characters(characters, start, length);
  }

  @Override
  public void startPrefixMapping(String prefix, String namespace) {
    graph.prefixes.putIfAbsent(prefix + ":", namespace);
  }

  private void advance() {
    lastLine = Math.max(lastLine, locator.getLineNumber());
  }

  private final class Sink implements RDFConsumer {
    @Override
    public void statementWithResourceValue(String subject, String predicate, String object) {
      add(subject, predicate, graph.node(object));
    }

    @Override
    public void statementWithResourceValue(IRI subject, IRI predicate, IRI object) {
      statementWithResourceValue(subject.toString(), predicate.toString(), object.toString());
    }

    @Override
    public void statementWithLiteralValue(
        String subject,
        String predicate,
        String text,
        @Nullable String language,
        @Nullable String datatype) {
      add(subject, predicate, graph.literal(text, language, datatype));
    }

    @Override
    public void statementWithLiteralValue(
        IRI subject,
        IRI predicate,
        String text,
        @Nullable String language,
        @Nullable IRI datatype) {
      statementWithLiteralValue(
          subject.toString(),
          predicate.toString(),
          text,
          language,
          Objects.toString(datatype, null));
    }

    private void add(String subject, String predicate, OWLAnnotationValue object) {
      Element element = open.element();
      // The triple that leads to a collection is reported at its first member.
      Element parent = requireNonNull(Iterables.get(open, 1, element));
      if (parent.isCollection()
          && object instanceof IRI head
          && !predicate.startsWith(Namespaces.RDF.toString())) {
        listHeads.put(parent, head);
        element = parent;
      }
      graph.add(
          new Triple(
              graph.node(subject),
              graph.node(predicate),
              object,
              element.line(),
              lastLine,
              element.block()));
    }

    @Override
    public OWLOntologyLoaderConfiguration getConfiguration() {
      return new OWLOntologyLoaderConfiguration();
    }

    @Override
    public IRI remapIRI(IRI iri) {
      return iri;
    }

    @Override
    public String remapOnlyIfRemapped(String iri) {
      return iri;
    }

    @Override
    public void startModel(IRI document) {}

    @Override
    public void endModel() {}

    @Override
    public void logicalURI(IRI iri) {}

    @Override
    public void includeModel(@Nullable String logical, @Nullable String physical) {}

    @Override
    public void addPrefix(String abbreviation, String value) {}
  }
}
