package io.ontostream.core.reasoning;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRestriction;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectHasSelf;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;

/**
 * Reads saturated points as an interpretation, and checks the theory against it.
 *
 * <p>Picture many copies of each point in a ring. An edge of weight n joins each copy to n copies
 * of its target, at offsets that no other edge uses. Each copy then has n such neighbours in either
 * direction, none of them itself, and no data values.
 */
final class Model {
  private final ListMultimap<Point, Arrival> arrivals = ArrayListMultimap.create();
  private final boolean valid;

  /** Set on meeting something that this interpretation gives no meaning. */
  private boolean doubt;

  private record Arrival(Point source, Point.Edge edge) {}

  Model(Rules rules, List<Point> points) {
    Set<OWLObjectPropertyExpression> used = new HashSet<>();
    for (Point point : points) {
      for (Point.Edge edge : point.allEdges()) {
        arrivals.put(edge.target(), new Arrival(point, edge));
        used.addAll(edge.properties());
      }
    }
    valid =
        used.stream().noneMatch(property -> property.getNamedProperty().isBuiltIn())
            && rules.chains.stream().noneMatch(chain -> mayTurnBack(chain, used))
            && points.stream().allMatch(point -> obeys(point, rules))
            && !doubt;
  }

  boolean separates(Point point, OWLClassExpression sub, OWLClassExpression sup) {
    doubt = false;
    return valid && holds(point, sub) && !holds(point, sup) && !doubt;
  }

  /** Saturation follows a chain along edges or against them, but not partly each way. */
  private static boolean mayTurnBack(Rules.Chain chain, Set<OWLObjectPropertyExpression> used) {
    return Iterables.any(chain.links(), used::contains)
        && Iterables.any(chain.links(), link -> used.contains(link.getInverseProperty()));
  }

  private boolean obeys(Point point, Rules rules) {
    return !point.impossible
        && Iterables.all(point.types, type -> type.isOWLClass() || holds(point, type))
        && Iterables.all(
            rules.general,
            rule -> !holds(point, rule.getSubClass()) || holds(point, rule.getSuperClass()));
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
      doubt |= restriction.getProperty().getNamedProperty().isBuiltIn();
      return allows(type, count(point, restriction));
    } else if (type instanceof OWLDataRestriction restriction) {
      doubt |= restriction.getProperty().asOWLDataProperty().isBuiltIn();
      return allows(type, 0);
    }
    doubt |=
        !(type instanceof OWLObjectHasSelf self)
            || self.getProperty().getNamedProperty().isBuiltIn();
    return false;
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
            restriction instanceof OWLObjectCardinalityRestriction
                && point.shortcuts.contains(edge);
      }
    }
    OWLObjectPropertyExpression backwards = restriction.getProperty().getInverseProperty();
    for (Arrival arrival : arrivals.get(point)) {
      if (arrival.edge().properties().contains(backwards)
          && holds(arrival.source(), restriction.getFiller()) == inside) {
        count += arrival.edge().weight();
        doubt |=
            restriction instanceof OWLObjectCardinalityRestriction
                && arrival.source().shortcuts.contains(arrival.edge());
      }
    }
    return count;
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
