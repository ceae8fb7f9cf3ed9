package io.ontostream.core.ontology.syntax.rdf;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.Limits;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.impl.SimpleNamespace;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.rio.RDFParseException;
import org.eclipse.rdf4j.rio.helpers.AbstractRDFHandler;
import org.eclipse.rdf4j.rio.helpers.BasicParserSettings;
import org.eclipse.rdf4j.rio.turtle.TurtleParser;
import org.eclipse.rdf4j.rio.turtle.TurtleParserSettings;
import org.semanticweb.owlapi.vocab.Namespaces;

/** Reads Turtle. It counts lines itself, as the parser misses those within long strings. */
final class TurtleTriples extends TurtleParser {
  // The OWL API writes a list of values as nested cells, which cost only the parser's stack.
  private static final int CELLS_TO_A_LEVEL = 3;

  private final Source source;
  private final Graph graph = new Graph();
  private final Deque<Integer> objectLines = new ArrayDeque<>();
  private Triple.Block block = new Triple.Block(1);
  private int line = 1;
  private int depth;

  private TurtleTriples(Source source) {
    this.source = source;
    // Left alone, the parser knows dozens of prefixes that other tools would refuse.
    set(
        BasicParserSettings.NAMESPACES,
        Stream.of(Namespaces.OWL, Namespaces.RDF, Namespaces.RDFS, Namespaces.XSD)
            .map(each -> new SimpleNamespace(each.getPrefixName(), each.getPrefixIRI()))
            .collect(Collectors.toSet()));
    set(BasicParserSettings.PRESERVE_BNODE_IDS, true);
    set(BasicParserSettings.PROCESS_ENCODED_RDF_STAR, false);
    set(TurtleParserSettings.ACCEPT_TURTLESTAR, false);
    setRDFHandler(
        new AbstractRDFHandler() {
          @Override
          public void handleNamespace(String prefix, String namespace) {
            graph.prefixes.put(prefix + ":", namespace);
          }

          @Override
          public void handleStatement(Statement statement) {
            graph.add(
                new Triple(
                    graph.node(statement.getSubject()),
                    graph.node(statement.getPredicate()),
                    graph.value(statement.getObject()),
                    requireNonNullElse(objectLines.peek(), line),
                    line,
                    block));
          }
        });
  }

  static Graph read(Source source) {
    var parser = new TurtleTriples(source);
    try {
      parser.parse(new StringReader(source.text()), Source.BASE);
    } catch (RDFParseException | IllegalArgumentException | IOException e) {
      throw source.error(
          parser.line, Strings.nullToEmpty(e.getMessage()).replaceFirst(" \\[line .*", ""));
    }
    return parser.graph;
  }

  @Override
  protected void parseStatement() throws IOException {
    block = new Triple.Block(line);
    super.parseStatement();
    block.endLine = line;
  }

  @Override
  protected void parseDirective(String directive) throws IOException {
    graph.lastDirectiveLine = line;
    super.parseDirective(directive);
  }

  @Override
  protected Resource parseNodeID() throws IOException {
    Resource node = super.parseNodeID();
    graph.labels.add(node.stringValue());
    return node;
  }

  @Override
  protected void parseObject() throws IOException {
    objectLines.push(line);
    int step = RDF.REST.equals(predicate) ? 1 : CELLS_TO_A_LEVEL;
    depth += step;
    Limits.checkNesting(source.name(), line, depth / CELLS_TO_A_LEVEL);
    super.parseObject();
    depth -= step;
    objectLines.pop();
  }

  @Override
  protected Resource parseImplicitBlank() throws IOException {
    Resource node = super.parseImplicitBlank();
    graph.extend(graph.node(node), line);
    return node;
  }

  @Override
  protected int readCodePoint() throws IOException {
    int codePoint = super.readCodePoint();
    line += codePoint == '\n' ? 1 : 0;
    return codePoint;
  }

  @Override
  protected void unread(int codePoint) throws IOException {
    line -= codePoint == '\n' ? 1 : 0;
    super.unread(codePoint);
  }
}
