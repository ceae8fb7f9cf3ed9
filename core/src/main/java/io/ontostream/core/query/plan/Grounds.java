package io.ontostream.core.query.plan;

import static java.util.Comparator.comparing;

import com.google.common.collect.ImmutableList;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Entailments;
import io.ontostream.core.query.graph.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;

/** Finds the told edges by which a node is in a selection. */
public final class Grounds {
  private final Selector selector;
  private final Entailments facts;
  private final Set<Edge> edges = new LinkedHashSet<>();

  private Grounds(Selector selector) {
    this.selector = selector;
    this.facts = selector.facts();
  }

  /** One proof for each node. */
  public static List<Edge> of(Selection selection, Collection<Value> nodes, Selector selector) {
    Grounds grounds = new Grounds(selector);
    nodes.forEach(node -> grounds.add(selection, node, true));
    return List.copyOf(grounds.edges);
  }

  /** That a node is of its class goes without saying, unless nothing else is said of it. */
  private void add(Selection selection, Value node, boolean alone) {
    if (!(selection instanceof Selection.Anything) && !selector.select(selection).contains(node)) {
      return;
    } else if (selection instanceof Selection.OfClass kind && alone) {
      walk(
          node,
          Step.along(facts.graph().isClass(node) ? RDFS.SUBCLASSOF : RDF.TYPE),
          kind.classes());
      facts.classes().byDefinition(node).stream()
          .filter(
              edge -> !Collections.disjoint(facts.classes().above(edge.object()), kind.classes()))
          .forEach(edges::add);
    } else if (selection instanceof Selection.Related related) {
      follow(related.routes(), node, related.target());
    } else if (selection instanceof Selection.Types types) {
      selector.select(types.things()).stream()
          .filter(thing -> facts.classes().nearest(thing).contains(node))
          .findFirst()
          .ifPresent(
              thing ->
                  walk(
                      thing,
                      Step.along(facts.graph().isClass(thing) ? RDFS.SUBCLASSOF : RDF.TYPE),
                      List.of(node)));
    } else if (selection instanceof Selection.Both both) {
      add(both.head(), node, false);
      add(both.condition(), node, both.head() instanceof Selection.Named);
    } else if (selection instanceof Selection.Bounded bounded) {
      measured(bounded.head(), bounded.measure(), node);
    } else if (selection instanceof Selection.Beyond beyond) {
      measured(beyond.head(), beyond.measure(), node);
    } else if (selection instanceof Selection.Extreme extreme) {
      measured(extreme.head(), extreme.measure(), node);
    } else {
      selection.parts().forEach(part -> add(part, node, alone));
    }
  }

  private void measured(Selection head, Measure measure, Value node) {
    follow(
        measure.routes(),
        node,
        measure instanceof Measure.Tally tally ? tally.counted() : new Selection.Anything());
    add(head, node, false);
  }

  private void follow(List<Route> routes, Value node, Selection target) {
    for (Route route : routes) {
      if (follow(route.steps(), node, target, 0)) {
        return;
      }
    }
  }

  private boolean follow(List<Step> steps, Value node, Selection target, int taken) {
    if (taken == steps.size()) {
      boolean arrived =
          target instanceof Selection.Anything || selector.select(target).contains(node);
      add(target, node, false);
      return arrived;
    }
    List<Value> next = new ArrayList<>(facts.follow(node, steps.get(taken)));
    next.sort(comparing(Value::stringValue));
    for (Value other : next) {
      if (follow(steps, other, target, taken + 1)) {
        walk(node, steps.get(taken), List.of(other));
        return true;
      }
    }
    return false;
  }

  /** The shortest chain of told edges behind one inferred step, which may be transitive. */
  private void walk(Value start, Step step, List<Value> goals) {
    Map<Value, List<Edge>> chains = new LinkedHashMap<>(Map.of(start, List.of()));
    Deque<Value> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      Value node = pending.remove();
      List<Edge> before = chains.getOrDefault(node, List.of());
      boolean typed = step.property().equals(RDF.TYPE) && !node.equals(start);
      for (Edge edge :
          facts.edges(node, typed ? new Step(RDFS.SUBCLASSOF, step.backward()) : step)) {
        boolean backward = edge.object().equals(node);
        Value end = backward ? edge.subject() : edge.object();
        List<Edge> chain = ImmutableList.<Edge>builder().addAll(before).add(edge).build();
        if (goals.contains(end)
            || (backward
                && edge.isInherited()
                && goals.stream().anyMatch(goal -> facts.held(goal).contains(edge)))) {
          edges.addAll(chain);
          return;
        } else if (chains.putIfAbsent(end, chain) == null) {
          pending.add(end);
        }
      }
    }
  }
}
