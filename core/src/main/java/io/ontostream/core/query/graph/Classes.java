package io.ontostream.core.query.graph;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.reasoning.Reach;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;

/** The hierarchy of a graph's classes, and who belongs to each. Safe for many threads. */
public final class Classes {
  /** Nodes held in the cache of members, which is then some 100 MB at most. */
  private static final int CACHED_NODES = 2_000_000;

  private final Graph graph;
  private final Properties properties;
  private final Map<Value, Set<Value>> above = new ConcurrentHashMap<>();
  private final LoadingCache<Value, Set<Value>> below = cache(this::findBelow);
  private final LoadingCache<Value, Set<Value>> members = cache(this::findMembers);

  /** The classes that a step's start must belong to, by domains and ranges. */
  private final ListMultimap<Step, Value> startsIn = ArrayListMultimap.create();

  private final Supplier<EdgeIndex> defined;

  /**
   * @param defined the types that follow from the definitions of classes
   */
  Classes(Graph graph, Properties properties, Supplier<List<Edge>> defined) {
    this.defined = Suppliers.memoize(() -> EdgeIndex.EMPTY.next(List.of(), defined.get()));
    this.graph = graph;
    this.properties = properties;
    for (IRI end : List.of(RDFS.DOMAIN, RDFS.RANGE)) {
      for (Edge edge : graph.with(end)) {
        if (edge.subject() instanceof IRI property && graph.isClass(edge.object())) {
          properties
              .implying(new Step(property, end.equals(RDFS.RANGE)))
              .forEach(step -> startsIn.put(step, edge.object()));
        }
      }
    }
  }

  /** The class and all that are above it, nearest first. */
  public Set<Value> above(Value type) {
    return above.computeIfAbsent(
        type, key -> Reach.from(List.of(key), one -> graph.objects(one, RDFS.SUBCLASSOF)));
  }

  /** The class and all that are below it, nearest first. */
  public Set<Value> below(Value type) {
    return below.get(type);
  }

  /** Its members, by their types, its definition, and the domains and ranges of properties. */
  public Set<Value> members(Value type) {
    return members.get(type);
  }

  /** All the classes that it belongs to, the told ones first. */
  public Set<Value> types(Value node) {
    Set<Value> nearest = new LinkedHashSet<>(graph.objects(node, RDF.TYPE));
    byDefinition(node).forEach(edge -> nearest.add(edge.object()));
    if (!startsIn.isEmpty() && node.isResource() && !graph.isClass(node)) {
      graph.from(node).stream()
          .filter(edge -> !edge.isInherited())
          .forEach(edge -> nearest.addAll(startsIn.get(new Step(edge.property(), false))));
      graph.to(node).stream()
          .filter(edge -> !edge.isInherited())
          .forEach(edge -> nearest.addAll(startsIn.get(new Step(edge.property(), true))));
    }
    List.copyOf(nearest).forEach(type -> nearest.addAll(above(type)));
    return nearest;
  }

  /** The types that it has only for meeting their definitions. */
  public List<Edge> byDefinition(Value node) {
    return graph.isClass(node) ? List.of() : defined.get().from(node);
  }

  /** The lowest classes that a member belongs to, or that a class is strictly below. */
  public List<Value> nearest(Value node) {
    Set<Value> all = graph.isClass(node) ? above(node) : types(node);
    List<Value> over =
        all.stream()
            .filter(
                type ->
                    graph.isClass(type) && !Nodes.isBuiltIn(type) && !above(type).contains(node))
            .toList();
    return over.stream()
        .filter(
            type ->
                over.stream()
                    .noneMatch(
                        lower -> above(lower).contains(type) && !above(type).contains(lower)))
        .toList();
  }

  public boolean areEquivalent(Value one, Value other) {
    return above(one).contains(other) && above(other).contains(one);
  }

  /** The told edge by which nothing can belong to both classes, if there is one. */
  public Optional<Edge> disjointness(Value one, Value other) {
    Set<Value> others = above(other);
    return above(one).stream()
        .flatMap(type -> graph.from(type).stream())
        .filter(edge -> edge.property().equals(OWL.DISJOINTWITH) && others.contains(edge.object()))
        .findFirst();
  }

  public Properties properties() {
    return properties;
  }

  private Set<Value> findBelow(Value type) {
    return Reach.from(List.of(type), one -> graph.subjects(RDFS.SUBCLASSOF, one));
  }

  private Set<Value> findMembers(Value type) {
    Set<Value> kinds = below(type);
    Set<Value> found = new LinkedHashSet<>();
    kinds.forEach(kind -> found.addAll(graph.subjects(RDF.TYPE, kind)));
    kinds.forEach(kind -> defined.get().to(kind).forEach(edge -> found.add(edge.subject())));
    startsIn
        .asMap()
        .forEach(
            (step, ends) -> {
              if (!Collections.disjoint(kinds, ends)) {
                for (Edge edge : graph.with(step.property())) {
                  Value start = step.backward() ? edge.object() : edge.subject();
                  if (!edge.isInherited()
                      && start.isResource()
                      && !found.contains(start)
                      && !graph.isClass(start)) {
                    found.add(start);
                  }
                }
              }
            });
    return found;
  }

  private static LoadingCache<Value, Set<Value>> cache(Function<Value, Set<Value>> find) {
    return Caffeine.newBuilder()
        .maximumWeight(CACHED_NODES)
        .weigher((Value type, Set<Value> nodes) -> 1 + nodes.size())
        .executor(Runnable::run)
        .build(find::apply);
  }
}
