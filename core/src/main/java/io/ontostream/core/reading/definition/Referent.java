package io.ontostream.core.reading.definition;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.linking.LooseName;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.reading.definition.Statement.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLObject;

/** A name or an expression, and how surely some words mean it. */
record Referent(OWLObject object, double confidence) {
  private static final double PER_UNREAD_WORD = 0.75;

  /** What is kept of the confidence for a loose name, or one that two entities share. */
  private static final double DOUBTFUL = 0.82;

  /** The values of a statement that suit their place. */
  static List<Referent> values(Statement statement, Predicate<OWLEntity> suits, double confidence) {
    List<Referent> values = new ArrayList<>();
    for (Value value : statement.values) {
      Mention mention = value.name.reading(suits);
      if (mention != null && value.whole) {
        double naming =
            mention.score() <= LooseName.WHOLE || hasNamesake(value, mention)
                ? DOUBTFUL
                : mention.score();
        values.add(
            new Referent(
                mention.entity(), confidence * naming * Math.pow(PER_UNREAD_WORD, value.distance)));
      }
    }
    return values;
  }

  /** One union or intersection, as sure as its least sure operand; none where they do not join. */
  static List<Referent> joined(List<Referent> operands, boolean union) {
    List<OWLObject> objects = operands.stream().map(Referent::object).distinct().toList();
    OWLObject joined = objects.size() == 1 ? objects.get(0) : join(objects, union);
    return joined == null
        ? List.of()
        : List.of(
            new Referent(
                joined, operands.stream().mapToDouble(Referent::confidence).min().orElseThrow()));
  }

  Referent times(double factor) {
    return new Referent(object, confidence * factor);
  }

  private static @Nullable OWLObject join(List<OWLObject> objects, boolean union) {
    if (objects.isEmpty()) {
      return null;
    }
    if (union && objects.stream().allMatch(OWLIndividual.class::isInstance)) {
      return FACTORY.getOWLObjectOneOf(objects.stream().map(OWLIndividual.class::cast));
    }
    return objects.stream().allMatch(OWLClassExpression.class::isInstance)
        ? Restrictions.join(union, objects.stream().map(OWLClassExpression.class::cast))
        : null;
  }

  private static boolean hasNamesake(Value value, Mention meant) {
    return value.name.readings().stream()
        .anyMatch(
            other ->
                other.score() == meant.score()
                    && !other.entity().equals(meant.entity())
                    && other.entity().isType(meant.entity().getEntityType()));
  }
}
