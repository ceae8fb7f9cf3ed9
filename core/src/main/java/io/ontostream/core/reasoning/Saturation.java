package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.Axioms.FACTORY;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectExactCardinality;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectMaxCardinality;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;

/**
 * All that follows of a member of some classes without trying cases. What it proves is sound. What
 * it does not prove is refuted only where {@link Model} finds that its points satisfy the theory.
 */
final class Saturation {
  private static final int MAX_POINTS = 500;
  private static final int MAX_GUESSES = 10;

  final Point root;
  private final Rules rules;
  private final Map<Set<OWLClassExpression>, Point> bySeed = new HashMap<>();
  private final Map<OWLIndividual, Point> individuals = new HashMap<>();
  private final List<Point> points = new ArrayList<>();
  private final Supplier<Model> model = Suppliers.memoize(this::checked);
  private boolean changed;

  Saturation(Rules rules, Set<OWLClassExpression> seed) {
    this.rules = rules;
    root = point(seed);
    rules.facts.forEach((individual, type) -> add(point(individual), type));
    saturate();
  }

  private void saturate() {
    while (changed && !root.impossible && points.size() < MAX_POINTS) {
      changed = false;
      for (int index = 0; index < points.size() && index < MAX_POINTS; index++) {
        step(points.get(index));
      }
    }
  }

  /** Whether a model of the theory has a member of the one class that is not of the other. */
  boolean separates(OWLClassExpression sub, OWLClassExpression sup) {
    return !changed && rules.complete && model.get().separates(root, sub, sup);
  }

  /** The same, after adding what a model would need. From then on the points prove nothing. */
  boolean separatesByGuessing(OWLClassExpression sub, OWLClassExpression sup) {
    for (int round = 0;
        round < MAX_GUESSES && rules.complete && !changed && !root.impossible;
        round++) {
      Model attempt = checked();
      if (attempt.separates(root, sub, sup)) {
        return true;
      }
      attempt.wanted.forEach(this::add);
      attempt.wantedEdges.forEach((point, edge) -> changed |= point.shortcuts.add(edge));
      if (!changed) {
        return false;
      }
      saturate();
    }
    return false;
  }

  private Model checked() {
    return new Model(rules, points);
  }

  private Point point(Set<OWLClassExpression> seed) {
    Point point = bySeed.get(seed);
    if (point == null) {
      point = newPoint(null);
      bySeed.put(seed, point);
      for (OWLClassExpression type : seed) {
        add(point, type);
      }
    }
    return point;
  }

  private Point point(OWLIndividual individual) {
    return individuals.computeIfAbsent(individual, this::newPoint);
  }

  private Point newPoint(@Nullable OWLIndividual individual) {
    Point point = new Point(individual);
    points.add(point);
    add(point, FACTORY.getOWLThing());
    return point;
  }

  private void add(Point point, OWLClassExpression type) {
    if (point.types.contains(type)) {
      return;
    }
    changed = true;
    List<OWLClassExpression> pending = new ArrayList<>();
    pending.add(type);
    for (int index = 0; index < pending.size(); index++) {
      OWLClassExpression next = pending.get(index);
      if (!point.types.add(next)) {
        continue;
      }
      if (next.isOWLClass()) {
        pending.addAll(rules.told.getOrDefault(next, List.of()));
        point.disjoint.addAll(rules.disjoint.getOrDefault(next, List.of()));
      } else {
        point.expressions.add(next);
        pending.addAll(parts(next));
      }
    }
  }

  private static List<OWLClassExpression> parts(OWLClassExpression type) {
    if (type instanceof OWLObjectIntersectionOf all) {
      return all.getOperandsAsList();
    } else if (type instanceof OWLObjectExactCardinality exact) {
      return List.of(exact.asIntersectionOfMinMax());
    } else if (type instanceof OWLObjectMaxCardinality max && max.getCardinality() == 0) {
      return List.of(
          FACTORY.getOWLObjectAllValuesFrom(
              max.getProperty(), max.getFiller().getObjectComplementOf()));
    }
    return type instanceof OWLObjectComplementOf not ? opposite(not.getOperand()) : List.of();
  }

  private static List<OWLClassExpression> opposite(OWLClassExpression type) {
    if (type instanceof OWLObjectComplementOf not) {
      return List.of(not.getOperand());
    } else if (type instanceof OWLObjectUnionOf any) {
      return any.operands().map(OWLClassExpression::getObjectComplementOf).toList();
    } else if (type instanceof OWLObjectAllValuesFrom only) {
      return List.of(
          FACTORY.getOWLObjectSomeValuesFrom(
              only.getProperty(), only.getFiller().getObjectComplementOf()));
    } else if (type instanceof OWLObjectMaxCardinality max
        && max.getCardinality() < Integer.MAX_VALUE) {
      return List.of(
          FACTORY.getOWLObjectMinCardinality(
              max.getCardinality() + 1, max.getProperty(), max.getFiller()));
    } else if (Point.least(type) > 0 && type instanceof OWLQuantifiedObjectRestriction some) {
      return List.of(
          FACTORY.getOWLObjectMaxCardinality(
              (int) Point.least(type) - 1, some.getProperty(), some.getFiller()));
    }
    return List.of();
  }

  private void step(Point point) {
    if (point.expanded < point.expressions.size()) {
      point.expanded = point.expressions.size();
      List<Point.Edge> edges = edges(point);
      changed |= !edges.equals(point.edges);
      point.edges = edges;
    }
    if (!point.edges.isEmpty()) {
      for (Rules.Chain chain : rules.chains) {
        if (chain.links().isEmpty() || point.hasEdge(chain.links().get(0))) {
          follow(point, chain);
        }
      }
    }
    for (Rules.General rule : rules.general) {
      // A point that has an existential as a type gains its edge at the next step.
      if ((rule.via() == null || point.hasEdge(rule.via()) || point.types.contains(rule.sub()))
          && point.isProved(rule.sub())) {
        add(point, rule.sup());
      }
    }
    if (!point.impossible && clashes(point)) {
      point.impossible = true;
      // An individual exists whether or not the root leads to it.
      root.impossible |= point.individual != null;
      changed = true;
    }
  }

  private List<Point.Edge> edges(Point point) {
    List<OWLQuantifiedObjectRestriction> demands = new ArrayList<>();
    List<OWLObjectHasValue> values = new ArrayList<>();
    List<OWLObjectAllValuesFrom> limits = new ArrayList<>();
    for (OWLClassExpression type : point.expressions) {
      if (type instanceof OWLObjectAllValuesFrom only) {
        limits.add(only);
      } else if (type instanceof OWLObjectHasValue has) {
        values.add(has);
      } else if (Point.least(type) > 0) {
        demands.add((OWLQuantifiedObjectRestriction) type);
      }
    }
    // Demands for the same kind of neighbour are met by the same neighbours.
    Map<List<Object>, Point.Edge> edges = new LinkedHashMap<>();
    for (OWLQuantifiedObjectRestriction demand : demands) {
      Set<OWLObjectPropertyExpression> properties = rules.implied(demand.getProperty());
      Set<OWLClassExpression> seed = fillers(limits, properties);
      seed.add(demand.getFiller());
      Point.Edge edge = new Point.Edge(properties, Point.least(demand), point(seed));
      edges.merge(
          List.of(demand.getProperty(), edge.target()),
          edge,
          (one, other) -> one.weight() >= other.weight() ? one : other);
    }
    for (OWLObjectHasValue has : values) {
      Set<OWLObjectPropertyExpression> properties = rules.implied(has.getProperty());
      Point value = point(has.getFiller());
      // Every point has members if the root has, so what one says of an individual holds.
      fillers(limits, properties).forEach(filler -> add(value, filler));
      edges.put(List.of(has.getProperty(), value), new Point.Edge(properties, 1, value));
    }
    return List.copyOf(edges.values());
  }

  private static Set<OWLClassExpression> fillers(
      List<OWLObjectAllValuesFrom> limits, Set<OWLObjectPropertyExpression> properties) {
    Set<OWLClassExpression> fillers = new HashSet<>();
    for (OWLObjectAllValuesFrom only : limits) {
      if (properties.contains(only.getProperty())) {
        fillers.add(only.getFiller());
      }
    }
    return fillers;
  }

  private void follow(Point start, Rules.Chain chain) {
    Set<Point> reached = Set.of(start);
    for (OWLObjectPropertyExpression link : chain.links()) {
      Set<Point> next = new LinkedHashSet<>();
      for (Point point : reached) {
        for (Point.Edge edge : point.allEdges()) {
          if (edge.properties().contains(link)) {
            next.add(edge.target());
          }
        }
      }
      reached = next;
    }
    for (Point end : reached) {
      changed |= start.shortcuts.add(new Point.Edge(rules.implied(chain.result()), 1, end));
    }
  }

  private static boolean clashes(Point point) {
    return point.types.contains(FACTORY.getOWLNothing())
        || Iterables.any(point.edges, edge -> edge.target().impossible)
        || Iterables.any(point.disjoint, point::hasTwoOf)
        || Iterables.any(point.expressions, type -> breaks(point, type));
  }

  private static boolean breaks(Point point, OWLClassExpression type) {
    if (type instanceof OWLObjectComplementOf not) {
      return point.isProved(not.getOperand());
    }
    return type instanceof OWLObjectMaxCardinality max
        && point.hasAtLeast(max.getCardinality() + 1L, max);
  }
}
