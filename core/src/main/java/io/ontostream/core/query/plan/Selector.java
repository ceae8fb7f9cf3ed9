package io.ontostream.core.query.plan;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Sets;
import io.ontostream.core.query.graph.Entailments;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Selection.Level;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDFS;

/**
 * Works out selections directly on the graph's index. A question has hundreds of possible readings,
 * and the reader tells them apart by what each selects; only the chosen one is run as SPARQL. Safe
 * for many threads.
 */
public final class Selector {
  /** Nodes held in the cache, which is then some 100 MB at most. */
  private static final int CACHED_NODES = 2_000_000;

  private final Entailments facts;
  private final Cache<Selection, Set<Value>> selected =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_NODES)
          .weigher((Selection key, Set<Value> nodes) -> 100 + nodes.size())
          .executor(Runnable::run)
          .build();

  public Selector(Entailments facts) {
    this.facts = facts;
  }

  public Entailments facts() {
    return facts;
  }

  public Set<Value> select(Selection selection) {
    Set<Value> known = selected.getIfPresent(selection);
    if (known == null) {
      known = work(selection);
      selected.put(selection, known);
    }
    return known;
  }

  public boolean overlap(Selection one, Selection other) {
    return !select(new Selection.Both(one, other)).isEmpty();
  }

  private Set<Value> work(Selection selection) {
    if (selection instanceof Selection.Named named) {
      return new LinkedHashSet<>(named.nodes());
    } else if (selection instanceof Selection.OfClass kind) {
      return ofClass(kind);
    } else if (selection instanceof Selection.Related related) {
      return related(related);
    } else if (selection instanceof Selection.Shown column) {
      return select(column.shown());
    } else if (selection instanceof Selection.Types types) {
      return select(types.things()).stream()
          .flatMap(thing -> facts.classes().nearest(thing).stream())
          .collect(toSet());
    } else if (selection instanceof Selection.Unnamed unnamed) {
      return kept(select(unnamed.things()), Value::isBNode);
    } else if (selection instanceof Selection.Both both) {
      Set<Value> one = select(both.head());
      Set<Value> other = select(both.condition());
      return one.size() <= other.size() ? kept(one, other::contains) : kept(other, one::contains);
    } else if (selection instanceof Selection.Either either) {
      return new LinkedHashSet<>(Sets.union(select(either.one()), select(either.other())));
    } else if (selection instanceof Selection.Except except) {
      return kept(select(except.head()), Predicate.not(select(except.excluded())::contains));
    } else if (selection instanceof Selection.Bounded bounded) {
      return compared(
          bounded.head(), bounded.measure(), bounded.comparison(), bounded.bound().doubleValue());
    } else if (selection instanceof Selection.Beyond beyond) {
      OptionalDouble bound =
          extreme(beyond.reference(), beyond.measure(), beyond.comparison().isUpward());
      return bound.isEmpty()
          ? new HashSet<>()
          : compared(beyond.head(), beyond.measure(), beyond.comparison(), bound.getAsDouble());
    } else if (selection instanceof Selection.Extreme extreme) {
      return best(extreme);
    }
    return facts.graph().entries().stream().map(Graph.Entry::node).collect(toSet());
  }

  private Set<Value> ofClass(Selection.OfClass kind) {
    Set<Value> nodes = new LinkedHashSet<>();
    for (Value type : kind.classes()) {
      if (kind.level() == Level.ALL) {
        nodes.add(type);
      }
      if (kind.level() != Level.MEMBERS) {
        nodes.addAll(facts.follow(type, new Step(RDFS.SUBCLASSOF, true)));
      }
      if (kind.level() != Level.KINDS) {
        nodes.addAll(facts.classes().members(type));
      }
    }
    return nodes;
  }

  private Set<Value> related(Selection.Related related) {
    Set<Value> nodes = new LinkedHashSet<>();
    for (Route route : related.routes()) {
      List<Step> steps = route.steps();
      nodes.addAll(
          related.target() instanceof Selection.Anything
              ? new Route(steps.subList(0, steps.size() - 1))
                  .reversed()
                  .from(facts.starts(steps.get(steps.size() - 1)), facts)
              : route.reversed().from(select(related.target()), facts));
    }
    return nodes;
  }

  private Set<Value> best(Selection.Extreme extreme) {
    OptionalDouble best = extreme(extreme.head(), extreme.measure(), extreme.greatest());
    if (best.isEmpty() || extreme.count() == 1) {
      return compared(extreme.head(), extreme.measure(), Comparison.EQUAL, best.orElse(Double.NaN));
    }
    int sign = extreme.greatest() ? -1 : 1;
    Map<Value, Double> ranks = new HashMap<>();
    for (Value node : select(extreme.head())) {
      measures(node, extreme.measure()).forEach(size -> ranks.merge(node, sign * size, Math::min));
    }
    return ranks.keySet().stream()
        .sorted(Comparator.<Value, Double>comparing(ranks::get).thenComparing(Value::stringValue))
        .limit(extreme.count())
        .collect(toImmutableSet());
  }

  private OptionalDouble extreme(Selection among, Measure measure, boolean greatest) {
    DoubleStream all = select(among).stream().flatMapToDouble(node -> measures(node, measure));
    return greatest ? all.max() : all.min();
  }

  private Set<Value> compared(Selection head, Measure measure, Comparison how, double bound) {
    return kept(select(head), node -> measures(node, measure).anyMatch(n -> how.holds(n, bound)));
  }

  private DoubleStream measures(Value node, Measure measure) {
    Stream<Value> ends =
        measure.routes().stream().flatMap(route -> route.from(List.of(node), facts).stream());
    if (measure instanceof Measure.Tally tally) {
      Predicate<Value> counts =
          tally.counted() instanceof Selection.Anything
              ? end -> true
              : select(tally.counted())::contains;
      return DoubleStream.of((double) ends.distinct().filter(counts).count());
    }
    return ends.flatMapToDouble(end -> ((Measure.Magnitude) measure).scale().read(end).stream());
  }

  private static Set<Value> kept(Set<Value> nodes, Predicate<Value> test) {
    return nodes.stream().filter(test).collect(toImmutableSet());
  }
}
