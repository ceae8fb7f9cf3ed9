package io.ontostream.core.reasoning;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataAllValuesFrom;
import org.semanticweb.owlapi.model.OWLDataHasValue;
import org.semanticweb.owlapi.model.OWLDataRestriction;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectHasSelf;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedDataRestriction;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;

/**
 * Reads saturated points as an interpretation, and checks the theory against it.
 *
 * <p>Picture many copies of each point in a ring. An edge of weight n joins each copy to n copies
 * of its target, at offsets that no other edge uses. Each copy then has n such neighbours in either
 * direction, none of them itself, and only the data values that its types name. An individual has
 * one copy, which its edges join to every copy at their other end, so they cannot be counted.
 */
final class Model {
  private final Map<Point, List<Arrival>> arrivals = new HashMap<>();
  private final Rules rules;

  /** The points that break the theory, or of which that cannot be told. */
  final List<Point> faulty = new ArrayList<>();

  /** Types that would bring a point nearer to obeying the theory. They are guesses, not proofs. */
  final ListMultimap<Point, OWLClassExpression> wanted = LinkedListMultimap.create();

  /** Edges that chains demand, where they run partly against the saturation's own. */
  final ListMultimap<Point, Point.Edge> wantedEdges = LinkedListMultimap.create();

  /** Set on meeting something that this interpretation gives no meaning. */
  private boolean doubt;

  /** An edge as its target sees it, with the inverses of its properties. */
  private record Arrival(
      Point source, Point.Edge edge, Set<OWLObjectPropertyExpression> properties) {}

  Model(Rules rules, List<Point> points) {
    this.rules = rules;
    Set<OWLObjectPropertyExpression> used = new HashSet<>();
    for (Point point : points) {
      for (Point.Edge edge : point.allEdges()) {
        arrivals
            .computeIfAbsent(edge.target(), key -> new ArrayList<>())
            .add(new Arrival(point, edge, rules.inverses(edge.properties())));
        used.addAll(edge.properties());
      }
    }
    List<Rules.Chain> turning =
        rules.chains.stream().filter(chain -> mayTurnBack(chain, used)).toList();
    for (Point point : points) {
      doubt = false;
      if (!obeys(point) || doubt) {
        faulty.add(point);
      }
      turning.forEach(chain -> close(point, chain));
    }
    if (Iterables.any(used, Rules::isBuiltIn)) {
      faulty.addAll(points);
    }
  }

  boolean isValid() {
    return faulty.isEmpty() && wantedEdges.isEmpty();
  }

  boolean separates(Point point, OWLClassExpression sub, OWLClassExpression sup) {
    doubt = false;
    return isValid() && !point.impossible && holds(point, sub) && !holds(point, sup) && !doubt;
  }

  /** Saturation follows a chain along edges or against them, but not partly each way. */
  private static boolean mayTurnBack(Rules.Chain chain, Set<OWLObjectPropertyExpression> used) {
    return Iterables.any(chain.links(), used::contains)
        && Iterables.any(chain.links(), link -> used.contains(link.getInverseProperty()));
  }

  private void close(Point start, Rules.Chain chain) {
    Set<Point> reached = Set.of(start);
    for (OWLObjectPropertyExpression link : chain.links()) {
      Set<Point> next = new LinkedHashSet<>();
      reached.forEach(point -> next.addAll(neighbours(point, link)));
      reached = next;
    }
    for (Point end : Sets.difference(reached, neighbours(start, chain.result()))) {
      wantedEdges.put(start, new Point.Edge(rules.implied(chain.result()), 1, end));
    }
  }

  private Set<Point> neighbours(Point point, OWLObjectPropertyExpression property) {
    Set<Point> found = new LinkedHashSet<>();
    for (Point.Edge edge : point.allEdges()) {
      if (edge.properties().contains(property)) {
        found.add(edge.target());
      }
    }

    for (Arrival arrival : arrivals(point)) {
      if (arrival.properties().contains(property)) {
        found.add(arrival.source());
      }
    }
    return found;
  }

  private List<Arrival> arrivals(Point point) {
    return arrivals.getOrDefault(point, List.of());
  }

  private boolean obeys(Point point) {
    if (point.types.contains(Nameless.NAMED)) {
      return false;
    }
    boolean obeyed = true;
    doubt |=
        rules.mindsParticulars
            && (point.individual != null
                || Iterables.any(point.expressions, OWLDataHasValue.class::isInstance));
    // Most domains and ranges are of properties that the point has nothing to do with.
    Set<OWLObjectPropertyExpression> linked = point.linked();
    for (Arrival arrival : arrivals(point)) {
      linked.addAll(arrival.properties());
    }
    Iterable<OWLObjectAllValuesFrom> limits =
        Iterables.filter(
            point.limits,
            only -> linked.contains(only.getProperty()) || Rules.isBuiltIn(only.getProperty()));
    for (OWLClassExpression type : Iterables.concat(point.expressions, limits)) {
      if (!holds(point, type)) {
        obeyed = false;
        guess(point, type);
      }
    }
    for (Rules.General rule : point.rules) {
      if ((rule.via() == null || linked.contains(rule.via()))
          && holds(point, rule.sub())
          && !holds(point, rule.sup())) {
        obeyed = false;
        wanted.put(point, rule.sup());
      }
    }
    return obeyed && !Iterables.any(point.edges, edge -> rules.forbids(edge.properties()));
  }

  private void guess(Point point, OWLClassExpression unmet) {
    if (unmet instanceof OWLObjectUnionOf any) {
      any.operands()
          .filter(operand -> mayBe(point, operand))
          .findFirst()
          .ifPresent(operand -> wanted.put(point, operand));
    } else if (unmet instanceof OWLObjectAllValuesFrom only) {
      neighbours(point, only.getProperty())
          .forEach(neighbour -> wanted.put(neighbour, only.getFiller()));
    }
  }

  /** False where the point plainly cannot be of the type, which spares a wrong guess. */
  private boolean mayBe(Point point, OWLClassExpression type) {
    Set<OWLClassExpression> implied =
        Reach.from(
            List.of(type),
            each ->
                each.isOWLClass() ? rules.told.getOrDefault(each, List.of()) : Unfolding.of(each));
    return implied.stream()
        .filter(each -> !point.types.contains(each))
        .noneMatch(
            each ->
                each instanceof OWLObjectComplementOf not
                    ? point.isProved(not.getOperand())
                    : point.types.contains(each.getObjectComplementOf())
                        || rules.disjoint.getOrDefault(each, List.of()).stream()
                            .anyMatch(rivals -> Iterables.any(rivals, point.types::contains)));
  }

  private boolean holds(Point point, OWLClassExpression type) {
    if (type.isOWLClass()) {
      return point.types.contains(type);
    } else if (type instanceof OWLObjectIntersectionOf all) {
      return Iterables.all(all.getOperandsAsList(), operand -> holds(point, operand));
    } else if (type instanceof OWLObjectUnionOf any) {
      return Iterables.any(any.getOperandsAsList(), operand -> holds(point, operand));
    } else if (type instanceof OWLObjectComplementOf not) {
      return !holds(point, not.getOperand());
    } else if (type instanceof OWLQuantifiedObjectRestriction restriction) {
      doubt |= Rules.isBuiltIn(restriction.getProperty());
      return allows(type, count(point, restriction));
    } else if (type instanceof OWLObjectHasValue has) {
      doubt |= Rules.isBuiltIn(has.getProperty());
      return Iterables.any(
          neighbours(point, has.getProperty()), value -> has.getFiller().equals(value.individual));
    } else if (type instanceof OWLDataRestriction restriction) {
      doubt |= restriction.getProperty().asOWLDataProperty().isBuiltIn();
      return allows(type, count(point, restriction));
    }
    doubt |=
        !(type instanceof OWLObjectHasSelf self)
            || Rules.isBuiltIn(self.getProperty())
            || point.individual != null;
    return false;
  }

  /** The values in the filler, or for "only" those outside it. Only strings are understood. */
  private long count(Point point, OWLDataRestriction restriction) {
    Set<OWLLiteral> values = new HashSet<>();
    for (OWLClassExpression type : point.expressions) {
      if (type instanceof OWLDataHasValue has
          && rules.implied(has.getProperty()).contains(restriction.getProperty())) {
        values.add(has.getFiller());
        doubt |= !has.getFiller().getDatatype().isString();
      }
    }
    if (values.isEmpty()) {
      return 0;
    } else if (restriction instanceof OWLDataHasValue has) {
      doubt |= !has.getFiller().getDatatype().isString();
      return values.contains(has.getFiller()) ? 1 : 0;
    }
    doubt |=
        !(((OWLQuantifiedDataRestriction) restriction).getFiller() instanceof OWLDatatype type
            && (type.isString() || type.isTopDatatype()));
    return restriction instanceof OWLDataAllValuesFrom ? 0 : values.size();
  }

  /** The neighbours in the filler, or for "only" those outside it. */
  private long count(Point point, OWLQuantifiedObjectRestriction restriction) {
    boolean inside = !(restriction instanceof OWLObjectAllValuesFrom);
    long count = 0;
    for (Point.Edge edge : point.allEdges()) {
      if (edge.properties().contains(restriction.getProperty())
          && holds(edge.target(), restriction.getFiller()) == inside) {
        count += edge.weight();
        doubt |=
            restriction instanceof OWLObjectCardinalityRestriction && isUncountable(point, edge);
      }
    }

    for (Arrival arrival : arrivals(point)) {
      if (arrival.properties().contains(restriction.getProperty())
          && holds(arrival.source(), restriction.getFiller()) == inside) {
        count += arrival.edge().weight();
        doubt |=
            restriction instanceof OWLObjectCardinalityRestriction
                && isUncountable(arrival.source(), arrival.edge());
      }
    }
    return count;
  }

  private static boolean isUncountable(Point source, Point.Edge edge) {
    return source.shortcuts.contains(edge)
        || source.individual != null
        || edge.target().individual != null;
  }

  private static boolean allows(OWLClassExpression type, long count) {
    int number = type instanceof OWLCardinalityRestriction<?> bound ? bound.getCardinality() : 0;
    return switch (type.getClassExpressionType()) {
      case OBJECT_MIN_CARDINALITY, DATA_MIN_CARDINALITY -> count >= number;
      case OBJECT_MAX_CARDINALITY, DATA_MAX_CARDINALITY -> count <= number;
      case OBJECT_EXACT_CARDINALITY, DATA_EXACT_CARDINALITY -> count == number;
      case OBJECT_ALL_VALUES_FROM, DATA_ALL_VALUES_FROM -> count == 0;
      default -> count > 0;
    };
  }
}
