package io.ontostream.core.reading;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLRestriction;

/** How many values of a kind a property has, or that it has {@code only} values of that kind. */
public record Quantity(int min, int max, boolean only) {
  public static final int ANY = Integer.MAX_VALUE;
  public static final Quantity SOME = new Quantity(1, ANY, false);
  public static final Quantity NONE = new Quantity(0, 0, false);
  public static final Quantity ONLY = new Quantity(0, ANY, true);

  public static Quantity between(int min, int max) {
    return new Quantity(Math.min(min, max), Math.max(min, max), false);
  }

  public static Quantity of(OWLRestriction restriction) {
    int count =
        restriction instanceof OWLCardinalityRestriction<?> counted ? counted.getCardinality() : 0;
    return switch (restriction.getClassExpressionType()) {
      case OBJECT_ALL_VALUES_FROM, DATA_ALL_VALUES_FROM -> ONLY;
      case OBJECT_MIN_CARDINALITY, DATA_MIN_CARDINALITY -> between(count, ANY);
      case OBJECT_MAX_CARDINALITY, DATA_MAX_CARDINALITY -> between(0, count);
      case OBJECT_EXACT_CARDINALITY, DATA_EXACT_CARDINALITY -> between(count, count);
      default -> SOME;
    };
  }

  /** Whether it is a number, and not "some" or "only". */
  public boolean counts() {
    return !only && !equals(SOME);
  }

  /** Whether saying this says the other as well: "exactly two" says "some". */
  public boolean implies(Quantity other) {
    return only == other.only && min >= other.min && max <= other.max;
  }

  /** What "not" in front of it makes of it, or null where that has no simple meaning. */
  public @Nullable Quantity negated() {
    return min > 0 && max == ANY ? between(0, min - 1) : null;
  }

  /**
   * The restriction with this quantity, or null where the value does not suit the property.
   *
   * @param value a class expression, data range, individual or literal
   */
  public @Nullable OWLClassExpression restrict(OWLPropertyExpression property, OWLObject value) {
    if (property instanceof OWLObjectPropertyExpression object) {
      if (value instanceof OWLIndividual individual) {
        return equals(SOME)
            ? FACTORY.getOWLObjectHasValue(object, individual)
            : restrict(object, FACTORY.getOWLObjectOneOf(individual));
      }
      return value instanceof OWLClassExpression type ? onObjects(object, type) : null;
    }
    if (property instanceof OWLDataProperty data) {
      if (value instanceof OWLLiteral literal) {
        return equals(SOME)
            ? FACTORY.getOWLDataHasValue(data, literal)
            : restrict(data, FACTORY.getOWLDataOneOf(literal));
      }
      return value instanceof OWLDataRange range ? onData(data, range) : null;
    }
    return null;
  }

  private OWLClassExpression onObjects(
      OWLObjectPropertyExpression property, OWLClassExpression type) {
    if (only) {
      return FACTORY.getOWLObjectAllValuesFrom(property, type);
    }
    if (equals(SOME) || equals(NONE)) {
      OWLClassExpression some = FACTORY.getOWLObjectSomeValuesFrom(property, type);
      return min == 0 ? FACTORY.getOWLObjectComplementOf(some) : some;
    }
    return min == max
        ? FACTORY.getOWLObjectExactCardinality(min, property, type)
        : bounds(
            FACTORY.getOWLObjectMinCardinality(min, property, type),
            FACTORY.getOWLObjectMaxCardinality(max, property, type));
  }

  private OWLClassExpression onData(OWLDataProperty property, OWLDataRange range) {
    if (only) {
      return FACTORY.getOWLDataAllValuesFrom(property, range);
    }
    if (equals(SOME)) {
      return FACTORY.getOWLDataSomeValuesFrom(property, range);
    }
    return min == max
        ? FACTORY.getOWLDataExactCardinality(min, property, range)
        : bounds(
            FACTORY.getOWLDataMinCardinality(min, property, range),
            FACTORY.getOWLDataMaxCardinality(max, property, range));
  }

  private OWLClassExpression bounds(OWLClassExpression atLeast, OWLClassExpression atMost) {
    if (max == ANY) {
      return atLeast;
    }
    return min == 0 ? atMost : FACTORY.getOWLObjectIntersectionOf(atLeast, atMost);
  }
}
