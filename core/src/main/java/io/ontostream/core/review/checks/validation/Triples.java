package io.ontostream.core.review.checks.validation;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.TimedSource;
import io.ontostream.core.reasoning.Reach;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.rdf4j.common.iteration.CloseableIteration;
import org.eclipse.rdf4j.common.iteration.CloseableIteratorIteration;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.query.algebra.StatementPattern;
import org.eclipse.rdf4j.query.algebra.evaluation.impl.EvaluationStatistics;
import org.jspecify.annotations.Nullable;

/** RDF statements, each once, and found by any of their parts. */
final class Triples {
  private final Set<Statement> all = new LinkedHashSet<>();
  private final ListMultimap<Value, Statement> bySubject = ArrayListMultimap.create();
  private final ListMultimap<Value, Statement> byProperty = ArrayListMultimap.create();
  private final ListMultimap<Value, Statement> byObject = ArrayListMultimap.create(16, 1);

  void add(Resource subject, IRI property, Value object) {
    Statement statement = Nodes.FACTORY.createStatement(subject, property, object);
    if (all.add(statement)) {
      bySubject.put(subject, statement);
      byProperty.put(property, statement);
      byObject.put(object, statement);
    }
  }

  /** Null matches anything. */
  Iterable<Statement> matching(
      @Nullable Value subject, @Nullable Value property, @Nullable Value object) {
    return Iterables.filter(
        candidates(subject, property, object),
        each ->
            (subject == null || subject.equals(each.getSubject()))
                && (property == null || property.equals(each.getPredicate()))
                && (object == null || object.equals(each.getObject())));
  }

  Set<Value> objects(@Nullable Value subject, IRI property) {
    return ImmutableSet.copyOf(
        Iterables.transform(matching(subject, property, null), Statement::getObject));
  }

  Set<Value> subjects(@Nullable IRI property, @Nullable Value object) {
    return ImmutableSet.copyOf(
        Iterables.transform(matching(null, property, object), Statement::getSubject));
  }

  @Nullable Value object(Value subject, IRI property) {
    return Iterables.getFirst(objects(subject, property), null);
  }

  /** The members of an RDF list. One that runs in a circle ends where it closes. */
  List<Value> list(Value head) {
    return Reach.<Value>from(List.of(head), cell -> objects(cell, RDF.REST)).stream()
        .flatMap(cell -> objects(cell, RDF.FIRST).stream())
        .toList();
  }

  /** What has no line of its own is told of on the nearest name that leads to it, if any. */
  Value owner(Value node) {
    return Reach.<Value>from(List.of(node), one -> isDescribedName(one) ? Set.of() : holders(one))
        .stream()
        .filter(this::isDescribedName)
        .min(Comparator.comparing(Value::stringValue))
        .orElse(node);
  }

  boolean isDescribedName(Value node) {
    return node.isIRI() && !Iterables.isEmpty(matching(node, null, null));
  }

  private Set<Value> holders(Value node) {
    return Sets.union(subjects(null, node), objects(node, OWL.ANNOTATEDSOURCE));
  }

  /** These statements for the SPARQL engine, from now until the time is up. */
  TimedSource readableFor(Duration allowed) {
    return new TimedSource(allowed) {
      @Override
      public CloseableIteration<? extends Statement> getStatements(
          @Nullable Resource subject,
          @Nullable IRI property,
          @Nullable Value object,
          Resource... contexts) {
        checkDeadline();
        return new CloseableIteratorIteration<>(matching(subject, property, object).iterator());
      }

      @Override
      protected EvaluationStatistics statistics() {
        return new EvaluationStatistics() {
          @Override
          protected CardinalityCalculator createCardinalityCalculator() {
            return new CardinalityCalculator() {
              @Override
              protected double getCardinality(StatementPattern pattern) {
                return candidates(
                        pattern.getSubjectVar().getValue(),
                        pattern.getPredicateVar().getValue(),
                        pattern.getObjectVar().getValue())
                    .size();
              }
            };
          }
        };
      }
    };
  }

  /** The shortest list that holds every match. */
  private Collection<Statement> candidates(
      @Nullable Value subject, @Nullable Value property, @Nullable Value object) {
    Collection<Statement> shortest = subject == null ? all : bySubject.get(subject);
    shortest = property == null ? shortest : shorter(shortest, byProperty.get(property));
    return object == null ? shortest : shorter(shortest, byObject.get(object));
  }

  private static Collection<Statement> shorter(
      Collection<Statement> one, Collection<Statement> other) {
    return other.size() < one.size() ? other : one;
  }
}
