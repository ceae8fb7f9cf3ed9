package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.Restriction.Kind;
import io.ontostream.core.ontology.told.ValueBounds;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;

/** Small cases just inside and just outside a restriction, for the reasoner to try. */
record Examples(Model model) {
  /** The ways to break a restriction, the most telling first. */
  Stream<OWLClassExpression> violations(Restriction wanted) {
    List<OWLClassExpression> ways = new ArrayList<>();
    ValueBounds.of(wanted.filler())
        .ifPresent(bounds -> bounds.outsiders().forEach(value -> ways.add(valued(wanted, value))));
    if (wanted.atLeast() > 0) {
      ways.add(
          none(
              wanted.filler() instanceof OWLDataRange
                  ? wanted.with(Restriction.anything(wanted.property()))
                  : wanted));
    }
    if (wanted.isUniversal() && wanted.filler() instanceof OWLClassExpression filler) {
      others(filler).forEach(other -> ways.add(wanted.with(Kind.SOME, 1).with(other).expression()));
      ways.add(wanted.with(Kind.SOME, 1).with(filler.getObjectComplementOf()).expression());
    }
    if (wanted.atMost() != Restriction.UNBOUNDED) {
      ways.add(wanted.with(Kind.EXACTLY, wanted.atMost() + 1).expression());
    }
    if (wanted.atLeast() > 0) {
      ways.add(
          wanted.atLeast() == 1
              ? none(wanted)
              : wanted.with(Kind.EXACTLY, wanted.atLeast() - 1).expression());
    }
    return ways.stream();
  }

  /** The cases at the edges of what a restriction allows. */
  static Stream<OWLClassExpression> compliances(Restriction wanted) {
    Optional<ValueBounds> bounds = ValueBounds.of(wanted.filler());
    if (bounds.isPresent()) {
      return bounds.get().insiders().map(value -> valued(wanted, value));
    }
    Stream<OWLClassExpression> counts =
        IntStream.of(wanted.atMost(), wanted.atLeast(), wanted.atLeast() + 1)
            .filter(count -> count <= wanted.atMost() && count != Restriction.UNBOUNDED)
            .mapToObj(
                count -> count == 0 ? none(wanted) : wanted.with(Kind.EXACTLY, count).expression());
    if (!(wanted.filler() instanceof OWLClassExpression filler)) {
      return counts;
    }
    Restriction some = wanted.with(Kind.SOME, 1);
    Stream<OWLClassExpression> choices =
        Expressions.disjuncts(filler).stream()
            .filter(choice -> !choice.equals(filler))
            .map(
                choice ->
                    wanted.isUniversal()
                        ? some.with(choice).expression()
                        : none(wanted.with(choice)));
    OWLClassExpression other = some.with(filler.getObjectComplementOf()).expression();
    return Stream.of(choices, counts, Stream.of(other)).flatMap(Function.identity());
  }

  /** A bound on a value is met by one value, where a count in its place may demand thirty. */
  static Stream<OWLClassExpression> singleValue(Intent intent) {
    return intent.restrictions().stream()
        .filter(wanted -> ValueBounds.of(wanted.filler()).isPresent())
        .map(
            wanted ->
                wanted
                    .with(Kind.EXACTLY, 1)
                    .with(Restriction.anything(wanted.property()))
                    .expression());
  }

  /** The classes that are stated to be disjoint from the filler, and so make a clear example. */
  private Stream<OWLClassExpression> others(OWLClassExpression filler) {
    List<OWLClassExpression> members = Expressions.disjuncts(filler);
    return model.axioms().stream()
        .flatMap(
            axiom ->
                axiom instanceof OWLDisjointClassesAxiom apart
                    ? Stream.of(apart.getOperandsAsList())
                    : Stream.empty())
        .filter(apart -> apart.containsAll(members))
        .flatMap(List::stream)
        .filter(other -> !members.contains(other))
        .limit(1);
  }

  static OWLClassExpression none(Restriction restriction) {
    return restriction.with(Kind.SOME, 1).expression().getObjectComplementOf();
  }

  private static OWLClassExpression valued(Restriction restriction, BigDecimal value) {
    OWLDatatype type =
        restriction.filler() instanceof OWLDatatypeRestriction bounded
            ? bounded.getDatatype()
            : FACTORY.getIntegerOWLDatatype();
    return FACTORY.getOWLDataHasValue(
        (OWLDataPropertyExpression) restriction.property(),
        FACTORY.getOWLLiteral(value.toPlainString(), type));
  }
}
