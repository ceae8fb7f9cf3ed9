package io.ontostream.core.query.graph;

import com.google.common.collect.Sets;
import io.ontostream.core.query.graph.Edge.Force;
import io.ontostream.core.reasoning.Reach;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;

/**
 * A graph with what follows from it: types, the hierarchy, inverse, transitive and sub-properties,
 * and inherited restrictions. Nothing is stored, so a commit has nothing to take back.
 */
public final class Entailments {
  private final Graph graph;
  private final boolean certain;
  private final Properties properties;
  private final Classes classes;
  private final boolean fixesValues;
  private final Map<IRI, Boolean> used = new ConcurrentHashMap<>();

  private Entailments(Graph graph, boolean certain, Classes classes) {
    this.graph = graph;
    this.certain = certain;
    this.classes = classes;
    properties = classes.properties();
    fixesValues =
        graph.subjects(RDF.TYPE, OWL.CLASS).stream()
            .anyMatch(type -> graph.from(type).stream().anyMatch(this::passesToMembers));
  }

  static Entailments possible(Graph graph) {
    Properties properties = new Properties(graph);
    Supplier<List<Edge>> defined =
        () ->
            DefinedMembers.in(
                new Entailments(graph, true, new Classes(graph, properties, List::of)));
    return new Entailments(graph, false, new Classes(graph, properties, defined));
  }

  Entailments certain() {
    return new Entailments(graph, true, classes);
  }

  public Graph graph() {
    return graph;
  }

  public Classes classes() {
    return classes;
  }

  public Properties properties() {
    return properties;
  }

  /** Where a step leads from a node. */
  public Set<Value> follow(Value node, Step step) {
    if (step.property().equals(RDF.TYPE)) {
      return step.backward() ? classes.members(node) : classes.types(node);
    } else if (step.property().equals(RDFS.SUBCLASSOF)) {
      Set<Value> all = step.backward() ? classes.below(node) : classes.above(node);
      return Sets.filter(all, other -> !other.equals(node));
    }
    Set<Value> reached = once(node, step);
    for (Step narrower : properties.implying(step)) {
      if (properties.isTransitive(narrower)) {
        reached.addAll(Reach.from(once(node, narrower), next -> once(next, narrower)));
      }
    }
    return reached;
  }

  /** Every node from which a step leads somewhere. */
  public Set<Value> starts(Step step) {
    Set<Value> starts = new LinkedHashSet<>();
    for (Step told : properties.implying(step)) {
      for (Edge edge : graph.with(told.property())) {
        boolean counts = counts(edge, told.backward() != step.backward());
        if (counts && told.backward()) {
          starts.add(edge.object());
        } else if (counts) {
          addHolders(edge, starts);
        }
      }
    }
    return starts;
  }

  /** Whether a told edge is a statement here. */
  public boolean holds(Edge edge) {
    return counts(edge, false);
  }

  /** The told edges that a node has as their subject, its own or inherited. */
  public List<Edge> held(Value node) {
    boolean isClass = graph.isClass(node);
    if (node.isLiteral() || !(isClass || fixesValues)) {
      return graph.from(node);
    }
    List<Edge> edges = new ArrayList<>(graph.from(node));
    for (Value type : isClass ? classes.above(node) : classes.types(node)) {
      for (Edge edge : type.equals(node) ? List.<Edge>of() : graph.from(type)) {
        if (isClass ? edge.isInherited() : passesToMembers(edge)) {
          edges.add(edge);
        }
      }
    }
    return edges;
  }

  /** The told edges that take a step from a node, with no transitive closure. */
  public List<Edge> edges(Value node, Step step) {
    List<Edge> edges = new ArrayList<>();
    each(node, step, (edge, backward) -> edges.add(edge));
    return edges;
  }

  private Set<Value> once(Value node, Step step) {
    Set<Value> reached = new LinkedHashSet<>();
    each(
        node,
        step,
        (edge, backward) -> {
          if (backward) {
            addHolders(edge, reached);
          } else {
            reached.add(edge.object());
          }
        });
    return reached;
  }

  private void each(Value node, Step step, BiConsumer<Edge, Boolean> action) {
    for (Step told : properties.implying(step)) {
      if (graph.with(told.property()).isEmpty()) {
        continue;
      }
      for (Edge edge : told.backward() ? graph.to(node) : held(node)) {
        if (edge.property().equals(told.property())
            && counts(edge, told.backward() != step.backward())) {
          action.accept(edge, told.backward());
        }
      }
    }
  }

  /** That every lion eats an impala does not make it certain that every impala is eaten. */
  private boolean counts(Edge edge, boolean inverted) {
    if (edge.force() == Force.DECLARED) {
      return !certain && !isUsed(edge.property());
    }
    return !certain
        || edge.force() == Force.ASSERTED
        || (edge.force() == Force.REQUIRED && !inverted);
  }

  private boolean isUsed(IRI property) {
    return used.computeIfAbsent(
        property,
        key ->
            properties.implying(Step.along(key)).stream()
                .flatMap(step -> graph.with(step.property()).stream())
                .anyMatch(edge -> edge.force() != Force.DECLARED));
  }

  private void addHolders(Edge edge, Set<Value> holders) {
    holders.add(edge.subject());
    if (edge.isInherited()) {
      holders.addAll(classes.below(edge.subject()));
      if (passesToMembers(edge)) {
        holders.addAll(classes.members(edge.subject()));
      }
    }
  }

  /**
   * A member has its class's fixed values. The seal that each pump has is not the class of seals.
   */
  private boolean passesToMembers(Edge edge) {
    return edge.force() == Force.REQUIRED
        && !graph.isClass(edge.object())
        && !Nodes.saysNothing(edge.object());
  }
}
