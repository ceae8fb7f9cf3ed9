package io.ontostream.core.ontology.syntax.rdf;

import com.google.common.base.Throwables;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.syntax.rdf.MarkedJson.JsonObject;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.rio.RDFParseException;
import org.eclipse.rdf4j.rio.helpers.JSONLDSettings;
import org.eclipse.rdf4j.rio.helpers.StatementCollector;
import org.eclipse.rdf4j.rio.jsonld.JSONLDParser;

/** Reads JSON-LD whose context is in the file. */
final class JsonLdTriples {
  // It would print users' text, unescaped, on standard error.
  private static final Logger PROCESSOR_LOG = Logger.getLogger("no.hasmac");

  static {
    PROCESSOR_LOG.setLevel(Level.OFF);
  }

  private JsonLdTriples() {}

  static Graph read(Source source) {
    var json = new MarkedJson(source);
    List<Statement> statements = new ArrayList<>();
    ListMultimap<Value, JsonObject> objects = ArrayListMultimap.create();
    for (Statement statement : parse(source, json.text.toString())) {
      if (statement.getPredicate().stringValue().equals(MarkedJson.MARK)) {
        objects.put(
            statement.getSubject(),
            json.objects.get(Integer.parseInt(statement.getObject().stringValue())));
      } else {
        statements.add(statement);
      }
    }
    var graph = new Graph();
    var unplaced = new JsonObject(new Triple.Block(1), Map.of());
    Map<Value, JsonObject> homes = new HashMap<>();
    for (Statement statement : statements) {
      JsonObject home =
          homes.computeIfAbsent(
              statement.getSubject(),
              subject ->
                  objects.get(subject).stream()
                      .max(Comparator.comparingInt(object -> object.keys().size()))
                      .orElse(unplaced));
      Triple.Block lines = lines(statement, home, objects.get(statement.getObject()));
      graph.add(
          new Triple(
              graph.node(statement.getSubject()),
              graph.node(statement.getPredicate()),
              graph.value(statement.getObject()),
              lines.line,
              lines.endLine,
              home.block()));
    }
    return graph;
  }

  /**
   * The value's own object under the subject, or else the key, or else the subject's first line.
   */
  private static Triple.Block lines(Statement statement, JsonObject home, List<JsonObject> values) {
    String name = statement.getPredicate().getLocalName();
    int keyLine =
        home.keys().entrySet().stream()
            .filter(key -> key.getKey().endsWith(name))
            .findFirst()
            .map(Map.Entry::getValue)
            .orElse(home.block().line);
    return values.stream()
        .map(JsonObject::block)
        .filter(value -> value.line >= keyLine && value.endLine <= home.block().endLine)
        .min(Comparator.comparingInt(value -> value.line))
        .orElseGet(() -> new Triple.Block(keyLine));
  }

  private static List<Statement> parse(Source source, String text) {
    List<Statement> statements = new ArrayList<>();
    var parser = new JSONLDParser();
    parser.set(JSONLDSettings.SECURE_MODE, true);
    parser.set(JSONLDSettings.WHITELIST, Set.of());
    parser.setRDFHandler(new StatementCollector(statements));
    try {
      parser.parse(new StringReader(text), Source.BASE);
    } catch (RDFParseException | IllegalArgumentException | IOException e) {
      throw source.error(1, Throwables.getRootCause(e).getMessage());
    }
    return statements;
  }
}
