package io.ontostream.core.review.checks.validation;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.query.graph.Sparql;
import io.ontostream.core.query.graph.TimedSource;
import io.ontostream.core.reasoning.Reach;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.SHACL;
import org.eclipse.rdf4j.query.BindingSet;
import org.eclipse.rdf4j.query.impl.EmptyBindingSet;
import org.eclipse.rdf4j.query.impl.MapBindingSet;
import org.jspecify.annotations.Nullable;

/** The constraints and targets of SHACL that are written in SPARQL. */
record ShapeQueries(Triples shapes, TimedSource data, ShapePaths paths) {
  private static final String FOCUS = "this";

  List<Value> targets(Value target) {
    return rows(text(target), EmptyBindingSet.getInstance()).stream()
        .flatMap(row -> Stream.ofNullable(row.get(FOCUS)))
        .toList();
  }

  List<Shapes.Result> violations(Value constraint, Value shape, Value focus) {
    if (Shapes.isTrue(shapes.object(constraint, SHACL.DEACTIVATED))) {
      return List.of();
    }
    var given = new MapBindingSet();
    given.addBinding(FOCUS, focus);
    Value path = shapes.object(shape, SHACL.PATH);
    String query =
        path == null ? text(constraint) : text(constraint).replace("$PATH", paths.sparql(path));
    return rows(query, given).stream()
        .map(
            row ->
                new Shapes.Result(
                    focus, shape, "sh:sparql", row.get("value"), message(constraint, row)))
        .toList();
  }

  private String message(Value constraint, Map<String, Value> row) {
    String message =
        shapes.objects(constraint, SHACL.MESSAGE).stream()
            .map(Value::stringValue)
            .sorted()
            .findFirst()
            .orElse("");
    for (Map.Entry<String, Value> cell : row.entrySet()) {
      String words = Violations.words(cell.getValue());
      message =
          message
              .replace("{?" + cell.getKey() + "}", words)
              .replace("{$" + cell.getKey() + "}", words);
    }
    return message;
  }

  private List<Map<String, Value>> rows(String query, BindingSet given) {
    Sparql.Table table = Sparql.run(data, query, given);
    List<Map<String, Value>> rows = new ArrayList<>();
    for (List<@Nullable Value> cells : table.rows()) {
      Map<String, Value> row = new TreeMap<>();
      for (int column = 0; column < cells.size(); column++) {
        Value cell = cells.get(column);
        if (cell != null) {
          row.put(table.columns().get(column), cell);
        }
      }
      rows.add(row);
    }
    return rows;
  }

  /** The query, after the prefixes that are declared for it. */
  private String text(Value holder) {
    Value select = shapes.object(holder, SHACL.SELECT);
    if (select == null) {
      throw new Shapes.Malformed("A constraint or a target in SPARQL has no sh:select.");
    }
    return Reach.<Value>from(
                shapes.objects(holder, SHACL.PREFIXES), owner -> shapes.objects(owner, OWL.IMPORTS))
            .stream()
            .flatMap(owner -> shapes.objects(owner, SHACL.DECLARE).stream())
            .map(
                declared ->
                    "PREFIX %s: <%s>\n"
                        .formatted(
                            part(declared, SHACL.PREFIX_PROP),
                            part(declared, SHACL.NAMESPACE_PROP)))
            .distinct()
            .collect(joining())
        + select.stringValue();
  }

  private String part(Value declaration, IRI property) {
    Value part = shapes.object(declaration, property);
    return part == null ? "" : part.stringValue();
  }
}
