package io.ontostream.core.ontology.told;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.Optional;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataHasValue;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataPropertyExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * A restriction on an object or data property, in one form for both.
 *
 * @param count the cardinality; 1 for {@code SOME} and 0 for {@code ONLY}
 */
public record Restriction(
    Kind kind, int count, OWLPropertyExpression property, OWLPropertyRange filler) {
  public static final int UNBOUNDED = Integer.MAX_VALUE;

  /** The Manchester keywords. */
  public enum Kind {
    SOME,
    ONLY,
    MIN,
    MAX,
    EXACTLY
  }

  public static Restriction some(OWLPropertyExpression property, OWLPropertyRange filler) {
    return new Restriction(Kind.SOME, 1, property, filler);
  }

  public static Restriction only(OWLPropertyExpression property, OWLPropertyRange filler) {
    return new Restriction(Kind.ONLY, 0, property, filler);
  }

  /** {@code value} comes out as {@code some}, and each way of saying "none" as {@code max 0}. */
  public static Optional<Restriction> of(OWLClassExpression expression) {
    if (expression instanceof OWLObjectHasValue value) {
      return of(value.asSomeValuesFrom());
    }
    if (expression instanceof OWLDataHasValue value) {
      return of(value.asSomeValuesFrom());
    }
    if (expression instanceof OWLObjectComplementOf not) {
      return of(not.getOperand()).filter(r -> r.kind == Kind.SOME).map(r -> r.with(Kind.MAX, 0));
    }
    if (!(expression instanceof OWLQuantifiedRestriction<?> quantified)) {
      return Optional.empty();
    }
    Restriction some = some(quantified.getProperty(), quantified.getFiller());
    int count = expression instanceof OWLCardinalityRestriction<?> c ? c.getCardinality() : 0;
    return Optional.of(
        switch (expression.getClassExpressionType()) {
          case OBJECT_MIN_CARDINALITY, DATA_MIN_CARDINALITY -> some.with(Kind.MIN, count);
          case OBJECT_MAX_CARDINALITY, DATA_MAX_CARDINALITY -> some.with(Kind.MAX, count);
          case OBJECT_EXACT_CARDINALITY, DATA_EXACT_CARDINALITY -> some.with(Kind.EXACTLY, count);
          case OBJECT_ALL_VALUES_FROM, DATA_ALL_VALUES_FROM ->
              some.filler instanceof OWLObjectComplementOf not
                  ? new Restriction(Kind.MAX, 0, some.property, not.getOperand())
                  : some.with(Kind.ONLY, 0);
          default -> some;
        });
  }

  /** The filler that every value of a property fits. */
  public static OWLPropertyRange anything(OWLPropertyExpression property) {
    return property.isDataPropertyExpression() ? FACTORY.getTopDatatype() : FACTORY.getOWLThing();
  }

  public Restriction with(Kind otherKind, int otherCount) {
    return new Restriction(otherKind, otherCount, property, filler);
  }

  public Restriction with(OWLPropertyRange otherFiller) {
    return new Restriction(kind, count, property, otherFiller);
  }

  public boolean isUniversal() {
    return kind == Kind.ONLY;
  }

  public boolean isCardinality() {
    return kind != Kind.ONLY && kind != Kind.SOME;
  }

  /** The fewest fillers that it allows. */
  public int atLeast() {
    return kind == Kind.MAX ? 0 : count;
  }

  /** The most fillers that it allows. */
  public int atMost() {
    return kind == Kind.MAX || kind == Kind.EXACTLY ? count : UNBOUNDED;
  }

  /** Whether the two differ in nothing but property and filler; "some" is "min 1". */
  public boolean hasShapeOf(Restriction other) {
    return isUniversal() == other.isUniversal()
        && atLeast() == other.atLeast()
        && atMost() == other.atMost();
  }

  public OWLSubClassOfAxiom on(OWLClassExpression subject) {
    return FACTORY.getOWLSubClassOfAxiom(subject, expression());
  }

  public OWLClassExpression expression() {
    return property instanceof OWLDataPropertyExpression data
        ? expression(data, (OWLDataRange) filler)
        : expression((OWLObjectPropertyExpression) property, (OWLClassExpression) filler);
  }

  private OWLClassExpression expression(OWLObjectPropertyExpression link, OWLClassExpression type) {
    return switch (kind) {
      case SOME ->
          type instanceof OWLObjectOneOf one && one.individuals().count() == 1
              ? FACTORY.getOWLObjectHasValue(link, one.getOperandsAsList().get(0))
              : FACTORY.getOWLObjectSomeValuesFrom(link, type);
      case ONLY -> FACTORY.getOWLObjectAllValuesFrom(link, type);
      case MIN -> FACTORY.getOWLObjectMinCardinality(count, link, type);
      case MAX -> FACTORY.getOWLObjectMaxCardinality(count, link, type);
      case EXACTLY -> FACTORY.getOWLObjectExactCardinality(count, link, type);
    };
  }

  private OWLClassExpression expression(OWLDataPropertyExpression link, OWLDataRange values) {
    return switch (kind) {
      case SOME ->
          values instanceof OWLDataOneOf one && one.values().count() == 1
              ? FACTORY.getOWLDataHasValue(link, one.getOperandsAsList().get(0))
              : FACTORY.getOWLDataSomeValuesFrom(link, values);
      case ONLY -> FACTORY.getOWLDataAllValuesFrom(link, values);
      case MIN -> FACTORY.getOWLDataMinCardinality(count, link, values);
      case MAX -> FACTORY.getOWLDataMaxCardinality(count, link, values);
      case EXACTLY -> FACTORY.getOWLDataExactCardinality(count, link, values);
    };
  }
}
