package io.ontostream.core.query;

import static java.util.Comparator.comparing;

import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Lexicon;
import java.util.List;
import java.util.Set;
import org.eclipse.rdf4j.model.Value;

/** Turns a selection into what can be named in an answer: no blank nodes, and no retired terms. */
final class Nameable {
  private Nameable() {}

  static Selection of(Selection selection, Selector selector) {
    Graph graph = selector.facts().graph();
    Selection named = withoutBlanks(selection, selector);
    Set<Value> nodes = selector.select(named);
    List<Value> retired =
        nodes.stream().filter(graph::isDeprecated).sorted(comparing(Value::stringValue)).toList();
    return retired.isEmpty() || retired.size() == nodes.size()
        ? named
        : new Selection.Except(named, new Selection.Named(retired));
  }

  /** "Some data that has the format PDF" is told by its format, or else by its class. */
  private static Selection withoutBlanks(Selection selection, Selector selector) {
    Set<Value> nodes = selector.select(selection);
    if (nodes.stream().noneMatch(Value::isBNode)) {
      return selection;
    }
    Selection blanks = new Selection.Unnamed(selection);
    Selection named = new Selection.Except(selection, blanks);
    if (selection instanceof Selection.OfClass) {
      return named;
    }
    Graph graph = selector.facts().graph();
    List<Route> routes =
        selector.select(blanks).stream()
            .flatMap(blank -> graph.from(blank).stream())
            .filter(edge -> Lexicon.isTelling(edge.property()) && !edge.object().isBNode())
            .map(edge -> Route.of(new Step(edge.property(), true)))
            .distinct()
            .sorted(comparing(Route::toString))
            .toList();
    boolean hasClass = selection instanceof Selection.Both;
    Selection told =
        routes.isEmpty() || hasClass
            ? new Selection.Types(blanks)
            : new Selection.Related(routes, blanks);
    return new Selection.Either(named, new Selection.Except(told, new Selection.Unnamed(told)));
  }
}
