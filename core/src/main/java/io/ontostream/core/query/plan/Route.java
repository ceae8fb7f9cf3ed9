package io.ontostream.core.query.plan;

import com.google.common.collect.Lists;
import io.ontostream.core.query.graph.Entailments;
import io.ontostream.core.query.graph.Step;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Value;

/** Steps, one after another. */
public record Route(List<Step> steps) {
  public static Route of(Step... steps) {
    return new Route(List.of(steps));
  }

  public Route reversed() {
    return new Route(Lists.reverse(steps).stream().map(Step::reversed).toList());
  }

  public Route then(Route next) {
    return new Route(Stream.concat(steps.stream(), next.steps.stream()).toList());
  }

  /** Where it leads from any of some nodes. */
  public Set<Value> from(Collection<Value> nodes, Entailments facts) {
    Set<Value> reached = new LinkedHashSet<>(nodes);
    for (Step step : steps) {
      Set<Value> next = new LinkedHashSet<>();
      reached.forEach(node -> next.addAll(facts.follow(node, step)));
      reached = next;
    }
    return reached;
  }
}
