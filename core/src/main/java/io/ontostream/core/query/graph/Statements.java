package io.ontostream.core.query.graph;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.rdf4j.common.iteration.CloseableIteration;
import org.eclipse.rdf4j.common.iteration.CloseableIteratorIteration;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.query.algebra.StatementPattern;
import org.eclipse.rdf4j.query.algebra.evaluation.impl.EvaluationStatistics;
import org.jspecify.annotations.Nullable;

/** The told and inferred statements, as RDF4J's engine reads them for one query. */
final class Statements extends TimedSource {
  private final Entailments facts;
  private final Graph graph;

  Statements(Entailments facts, Duration allowed) {
    super(allowed);
    this.facts = facts;
    this.graph = facts.graph();
  }

  @Override
  public CloseableIteration<? extends Statement> getStatements(
      @Nullable Resource subject,
      @Nullable IRI property,
      @Nullable Value object,
      Resource... contexts) {
    checkDeadline();
    Iterable<IRI> properties = property == null ? properties(subject, object) : List.of(property);
    return new CloseableIteratorIteration<>(
        flatMap(properties, one -> matching(subject, one, object)).iterator());
  }

  @Override
  protected EvaluationStatistics statistics() {
    return new EvaluationStatistics() {
      @Override
      protected CardinalityCalculator createCardinalityCalculator() {
        return new CardinalityCalculator() {
          @Override
          protected double getCardinality(StatementPattern pattern) {
            Value subject = pattern.getSubjectVar().getValue();
            Value object = pattern.getObjectVar().getValue();
            if (!(pattern.getPredicateVar().getValue() instanceof IRI property)) {
              return subject == null && object == null ? Integer.MAX_VALUE : 100;
            } else if (subject != null) {
              return facts.follow(subject, Step.along(property)).size();
            } else if (object != null) {
              return facts.follow(object, new Step(property, true)).size();
            }
            return facts.properties().implying(Step.along(property)).stream()
                .mapToInt(step -> graph.with(step.property()).size())
                .sum();
          }
        };
      }
    };
  }

  private Iterable<Statement> matching(
      @Nullable Resource subject, IRI property, @Nullable Value object) {
    Step step = Step.along(property);
    if (subject != null && object != null) {
      return facts.follow(subject, step).contains(object)
          ? List.of(statement(subject, property, object))
          : List.of();
    } else if (object != null) {
      return Iterables.transform(
          Iterables.filter(facts.follow(object, step.reversed()), Resource.class),
          found -> statement(found, property, object));
    }
    Iterable<Resource> subjects =
        subject != null
            ? List.of(subject)
            : property.equals(RDF.TYPE)
                ? Iterables.transform(graph.entries(), Graph.Entry::node)
                : Iterables.filter(facts.starts(step), Resource.class);
    return flatMap(
        subjects,
        start ->
            Iterables.transform(facts.follow(start, step), end -> statement(start, property, end)));
  }

  private Set<IRI> properties(@Nullable Resource subject, @Nullable Value object) {
    Value node = subject == null ? object : subject;
    Stream<IRI> told =
        node == null
            ? graph.usedProperties()
            : Stream.concat(facts.held(node).stream(), graph.to(node).stream()).map(Edge::property);
    return Stream.concat(Stream.of(RDF.TYPE), told)
        .distinct()
        .flatMap(property -> facts.properties().impliedBy(Step.along(property)).stream())
        .map(Step::property)
        .collect(toImmutableSet());
  }

  private Statement statement(Resource subject, IRI property, Value object) {
    checkDeadline();
    return Nodes.FACTORY.createStatement(subject, property, object);
  }

  /** Lazily, which the iterator of a stream's flatMap is not. */
  private static <T> Iterable<Statement> flatMap(
      Iterable<T> items, Function<T, Iterable<Statement>> each) {
    return Iterables.concat(Iterables.transform(items, each::apply));
  }
}
