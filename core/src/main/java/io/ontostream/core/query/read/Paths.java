package io.ontostream.core.query.read;

import static java.util.Comparator.comparing;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Iterables;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Entailments;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Value;

/** The routes that the data really has, found from a sample of nodes. Safe for many threads. */
public final class Paths {
  static final int LONGEST = 3;

  /** The nodes that a first step is tried from, those for each later one, and the edges of each. */
  private static final int STARTS = 1000;

  private static final int FRONTIER = 120;
  private static final int EDGES = 1000;

  /** Nodes held in the cache, which is then some 50 MB at most. */
  private static final int CACHED_NODES = 1_000_000;

  /**
   * A route, with some of the nodes that it leads to.
   *
   * @param unnamed how many of its stops are blank nodes, which no question would mention
   */
  record Path(Route route, Set<Value> ends, int unnamed) {}

  private record Key(Selection start, int length) {}

  private final Selector selector;
  private final Entailments facts;
  private final Map<Step, Step> usual = new ConcurrentHashMap<>();
  private final Cache<Key, List<Path>> found =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_NODES)
          .weigher(
              (Key key, List<Path> paths) ->
                  100 + paths.stream().mapToInt(path -> path.ends.size()).sum())
          .executor(Runnable::run)
          .build();

  public Paths(Selector selector) {
    this.selector = selector;
    this.facts = selector.facts();
  }

  public Selector selector() {
    return selector;
  }

  /** The routes of one length that lead from a phrase's things, or from others of their sort. */
  List<Path> from(Phrase start, int length) {
    Map<Route, Path> paths = new LinkedHashMap<>();
    Stream.of(start.selection(), start.sort())
        .flatMap(nodes -> from(nodes, length).stream())
        .forEach(path -> paths.putIfAbsent(path.route, path));
    return List.copyOf(paths.values());
  }

  /** The routes of one length from things of the head's sort to things of the other's. */
  List<Path> between(Phrase head, Phrase other, int length) {
    Map<Route, Path> paths = new LinkedHashMap<>();
    // Each side is only sampled, so a rare class is found from its own side.
    reaching(head, other, length).forEach(path -> paths.putIfAbsent(path.route, path));
    reaching(other, head, length)
        .map(this::reversed)
        .forEach(path -> paths.putIfAbsent(path.route, path));
    return List.copyOf(paths.values());
  }

  Path reversed(Path path) {
    Route back = new Route(path.route.reversed().steps().stream().map(this::usual).toList());
    return new Path(back, Set.of(), path.unnamed);
  }

  /** One step along a transitive property leads wherever two in a row do, and nearer too. */
  Route shortened(Route route) {
    List<Step> steps = new ArrayList<>();
    for (Step step : route.steps()) {
      if (!step.equals(Iterables.getLast(steps, null)) || !facts.properties().isTransitive(step)) {
        steps.add(step);
      }
    }
    return new Route(List.copyOf(steps));
  }

  /** One of the ways to write a step, so that a property and its inverse are one route. */
  Step usual(Step step) {
    return usual.computeIfAbsent(
        step,
        key ->
            Collections.min(
                facts.properties().equivalents(key),
                comparing(Step::backward).thenComparing(one -> one.property().stringValue())));
  }

  private Stream<Path> reaching(Phrase start, Phrase goal, int length) {
    Set<Value> goals = selector.select(goal.sort());
    return Stream.of(start.selection(), start.sort())
        .distinct()
        .flatMap(nodes -> from(nodes, length).stream())
        .filter(path -> meet(path.ends, goals));
  }

  private static boolean meet(Set<Value> some, Set<Value> others) {
    return some.size() > others.size() ? meet(others, some) : !Collections.disjoint(others, some);
  }

  private List<Path> from(Selection start, int length) {
    Key key = new Key(start, length);
    List<Path> paths = found.getIfPresent(key);
    if (paths == null) {
      paths =
          length == 1
              ? extended(new Path(Route.of(), selector.select(start), 0))
              : from(start, length - 1).stream().flatMap(path -> extended(path).stream()).toList();
      found.put(key, paths);
    }
    return paths;
  }

  private List<Path> extended(Path path) {
    List<Step> taken = path.route.steps();
    Map<Step, Set<Value>> reached = new HashMap<>();
    for (Value node : sample(path.ends, taken.isEmpty() ? STARTS : FRONTIER)) {
      if (taken.isEmpty() || !node.isLiteral()) {
        Iterables.limit(facts.held(node), EDGES).forEach(edge -> add(edge, false, reached));
        Iterables.limit(facts.graph().to(node), EDGES).forEach(edge -> add(edge, true, reached));
      }
    }
    boolean unnamed = !taken.isEmpty() && path.ends.stream().anyMatch(Value::isBNode);
    // There and back again leads to all that share something, which is nearly everything.
    Step back = taken.isEmpty() ? null : usual(taken.get(taken.size() - 1).reversed());
    return reached.entrySet().stream()
        .filter(next -> !next.getKey().equals(back))
        .sorted(comparing(next -> next.getKey().toString()))
        .map(
            next ->
                new Path(
                    path.route.then(Route.of(next.getKey())),
                    next.getValue(),
                    path.unnamed + (unnamed ? 1 : 0)))
        .toList();
  }

  private void add(Edge edge, boolean backward, Map<Step, Set<Value>> reached) {
    if (Lexicon.isTelling(edge.property())
        && facts.holds(edge)
        && !Nodes.saysNothing(edge.object())) {
      Set<Value> ends =
          reached.computeIfAbsent(
              usual(new Step(edge.property(), backward)), step -> new LinkedHashSet<>());
      if (ends.size() < 2 * STARTS) {
        ends.add(backward ? edge.subject() : edge.object());
      }
    }
  }

  /** Spread over the whole, since the members of one subclass come together. */
  private static List<Value> sample(Set<Value> nodes, int size) {
    int stride = Math.max(1, nodes.size() / size);
    List<Value> sample = new ArrayList<>();
    int index = 0;
    for (Value node : nodes) {
      if (index++ % stride == 0) {
        sample.add(node);
      }
    }
    return sample;
  }
}
