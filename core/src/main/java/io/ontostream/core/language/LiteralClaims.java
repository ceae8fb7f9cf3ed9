package io.ontostream.core.language;

import static io.ontostream.core.ontology.Axioms.FACTORY;

import io.ontostream.core.language.Statement.Mood;
import io.ontostream.core.language.Statement.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/** Turns statements into axioms word for word, with no regard to what the ontology says. */
final class LiteralClaims {
  /** A name or an expression, and how surely the words mean it. */
  private record Meant(OWLObject object, double confidence) {}

  private static final double SPELT_OUT = 0.95;
  private static final double IMPLIED = 0.85;
  private static final double AFTERTHOUGHT = 0.55;
  private static final double AMBIGUOUS = 0.82;
  private static final double LOOSE = 0.82;
  private static final double NESTED = 0.65;
  private static final double PER_UNREAD_WORD = 0.75;

  private static final double PER_WORD_AROUND = 0.97;

  private final Reading reading;

  LiteralClaims(Reading reading) {
    this.reading = reading;
  }

  List<Claim> of(Statement statement) {
    OWLEntity subject = statement.subject;
    if (subject == null
        || statement.describes != null
        || (statement.isAlternative && statement.relation == null)) {
      return List.of();
    }
    Relation relation = Objects.requireNonNullElse(relation(statement), Relation.PARENT);
    List<Meant> targets = targets(statement, subject);
    if (statement.hasUnreadAlternative && relation != Relation.DISJOINT && !statement.negated) {
      targets =
          relation == Relation.PARENT ? withAlternative(statement, subject, targets) : List.of();
    }
    List<Claim> claims = new ArrayList<>();
    for (Meant target : targets) {
      OWLAxiom axiom = new Fact(subject, relation, target.object).axiom();
      if (axiom != null) {
        claims.add(new Claim(axiom, reading.quote(statement), target.confidence));
      }
    }
    return claims;
  }

  private List<Meant> targets(Statement statement, OWLEntity subject) {
    Relation relation = relation(statement);
    if (relation == null) {
      return restrictions(statement);
    }
    if (statement.negated && relation != Relation.DISJOINT) {
      return List.of();
    }
    return relation.isCharacteristic()
        ? List.of(new Meant(subject, SPELT_OUT * statement.mood.weight))
        : related(statement, subject, relation);
  }

  /** One side of an "or" claims nothing until the other has been read too. */
  private List<Meant> withAlternative(Statement statement, OWLEntity subject, List<Meant> targets) {
    int next = reading.statements().indexOf(statement) + 1;
    Statement other = next < reading.statements().size() ? reading.statements().get(next) : null;
    List<Meant> others =
        other != null && other.isAlternative && !other.hasUnreadAlternative
            ? targets(other, subject)
            : List.of();
    return targets.size() == 1 && others.size() == 1
        ? joined(List.of(targets.get(0), others.get(0)), true)
        : List.of();
  }

  /** "Is not a valve" says disjoint; "is not disjoint with" says nothing. */
  private static @Nullable Relation relation(Statement statement) {
    if (statement.negated && statement.relation == Relation.PARENT && !statement.explicit) {
      return Relation.DISJOINT;
    }
    return statement.negated && statement.relation == Relation.DISJOINT
        ? Relation.PARENT
        : statement.relation;
  }

  private List<Meant> related(Statement statement, OWLEntity subject, Relation relation) {
    double confidence =
        (statement.explicit ? SPELT_OUT : isAfterthought(statement) ? AFTERTHOUGHT : IMPLIED)
            * statement.weight(statement.negated ? Quantity.NONE : Quantity.SOME);
    List<Meant> names =
        values(
            statement,
            entity ->
                new Fact(subject, relation, entity).axiom() != null
                    || (relation == Relation.EQUIVALENT && entity.isOWLNamedIndividual()),
            confidence);
    boolean ends = relation == Relation.DOMAIN || relation == Relation.RANGE;
    if (relation == Relation.EQUIVALENT) {
      return equivalent(statement, names);
    }
    return relation != Relation.DISJOINT && (ends || statement.cues.contains(Cue.OR))
        ? joined(names, true)
        : names;
  }

  /** A text gives its genus once, at its start. A later "is a" paraphrases it, or is another's. */
  private boolean isAfterthought(Statement statement) {
    if (statement.relation != Relation.PARENT) {
      return reading.statements().stream()
          .anyMatch(
              other ->
                  other.relation == statement.relation
                      && other.explicit
                      && !other.values.isEmpty());
    }
    boolean relative =
        reading.chunks().stream()
            .anyMatch(chunk -> chunk.end() <= statement.start && chunk.is(Cue.RELATIVE));
    return (statement.subject != null && Name.isProperty(statement.subject))
        || (relative && !statement.negated)
        || (!statement.negated
            && reading.statements().stream()
                .filter(
                    other -> !other.equals(statement) && !other.values.isEmpty() && !other.negated)
                .anyMatch(
                    other ->
                        (other.relation == Relation.PARENT && other.explicit)
                            || (other.start < statement.start
                                && Objects.equals(other.subject, statement.subject))));
  }

  /** All that the rest of the sentence says belongs to the equivalence. */
  private List<Meant> equivalent(Statement statement, List<Meant> names) {
    List<Meant> conditions =
        new ArrayList<>(
            joined(
                names,
                statement.cues.contains(Cue.OR)
                    || statement.cues.contains(Cue.EITHER)
                    || !statement.cues.contains(Cue.BOTH)));
    for (Statement other : reading.statements()) {
      if (other.sentence == statement.sentence
          && other.start > statement.start
          && other.describes == null
          && other.mood == Mood.ASSERTED) {
        if (other.relation == null
            && other.properties.isEmpty()
            && other.values.size() > 1
            && conditions.isEmpty()) {
          conditions.addAll(
              joined(values(other, entity -> !Name.isProperty(entity), IMPLIED), true));
        } else if (other.relation == null) {
          List<Meant> restrictions = restrictions(other);
          conditions.addAll(restrictions);
          if (restrictions.isEmpty() && !conditions.isEmpty()) {
            conditions.add(new Meant(conditions.get(0).object, 0));
          }
        } else if (other.relation == Relation.PARENT && !other.explicit) {
          conditions.addAll(values(other, OWLEntity::isOWLClass, IMPLIED));
        }
      }
    }
    List<Meant> whole = joined(conditions, false);
    if (whole.isEmpty()) {
      return whole;
    }
    // Words that were not read may hold a further condition; after a lone name they surely do.
    OWLObject definiens = whole.get(0).object;
    int unread =
        (int) reading.restOfClause(statement).stream().filter(Chunk.Word.class::isInstance).count();
    return List.of(
        new Meant(
            definiens,
            whole.get(0).confidence
                * Math.pow(definiens.isNamed() ? 0.5 : PER_WORD_AROUND, unread)));
  }

  private List<Meant> restrictions(Statement statement) {
    List<Meant> restrictions = new ArrayList<>();
    for (Mention named : statement.properties) {
      OWLPropertyExpression property = (OWLPropertyExpression) named.entity();
      for (Quantifiers.Vote vote : Quantifiers.votes(statement)) {
        Quantity quantity = vote.quantity();
        if (quantity.equals(Statement.NOT_ONLY)) {
          continue;
        }
        // A named property with a named value is as good as "some", unless it is hedged.
        double strength =
            statement.amounts.isEmpty() && !quantity.only()
                ? IMPLIED * statement.weight(quantity)
                : vote.strength();
        double confidence =
            strength
                * Math.min(1, named.score() + 0.1)
                * Math.pow(PER_WORD_AROUND, statement.unread);
        List<Meant> values =
            values(statement, entity -> quantity.restrict(property, entity) != null, confidence);
        if (statement.bound != null) {
          values =
              List.of(
                  new Meant(
                      reading.bounds().range(named.entity(), statement.bound),
                      confidence * (statement.bound.isPoint() ? PER_UNREAD_WORD : AMBIGUOUS)));
        } else if (values.isEmpty()
            && quantity.counts()
            && !statement.amounts.isEmpty()
            && !statement.cues.contains(Cue.COPULA)) {
          values =
              List.of(
                  new Meant(
                      Restrictions.anything(named.entity()),
                      statement.values.isEmpty() ? confidence : confidence * PER_UNREAD_WORD));
        }
        boolean union = quantity.only() || (statement.cues.contains(Cue.OR) && !statement.negated);
        for (Meant value : union ? joined(values, true) : values) {
          OWLClassExpression restriction =
              quantity.restrict(
                  property,
                  statement.deniesValue() && value.object instanceof OWLClassExpression type
                      ? FACTORY.getOWLObjectComplementOf(type)
                      : described(statement, value));
          if (restriction != null) {
            restrictions.add(new Meant(restriction, value.confidence));
          }
        }
      }
    }
    return restrictions;
  }

  /** A statement's last value, with what the next words say of it: "a seal that has a spring". */
  private OWLObject described(Statement statement, Meant value) {
    if (statement.values.isEmpty() || !statement.lastValue().name.names(value.object)) {
      return value.object;
    }
    List<Meant> conditions = new ArrayList<>(List.of(value));
    for (Statement other : reading.statements()) {
      if (statement.equals(other.describes)
          && other.relation == null
          && other.amounts.size() + other.values.size() > 0) {
        restrictions(other).stream()
            .filter(condition -> condition.confidence >= NESTED)
            .forEach(conditions::add);
      }
    }
    List<Meant> joined = joined(conditions, false);
    return joined.isEmpty() ? value.object : joined.get(0).object;
  }

  private static List<Meant> values(
      Statement statement, Predicate<OWLEntity> suits, double confidence) {
    List<Meant> values = new ArrayList<>();
    for (Value value : statement.values) {
      Mention mention = value.name.reading(suits);
      if (mention != null && value.whole) {
        values.add(
            new Meant(
                mention.entity(),
                confidence
                    * sureness(mention)
                    * (hasNamesake(value, mention) ? AMBIGUOUS : 1)
                    * Math.pow(PER_UNREAD_WORD, value.distance)));
      }
    }
    return values;
  }

  /**
   * One union or intersection, as sure as its least sure operand; nothing if they are no classes.
   */
  private static List<Meant> joined(List<Meant> operands, boolean union) {
    if (operands.isEmpty()) {
      return operands;
    }
    List<OWLObject> objects = operands.stream().map(Meant::object).distinct().toList();
    double confidence = operands.stream().mapToDouble(Meant::confidence).min().orElseThrow();
    if (objects.size() == 1) {
      return List.of(new Meant(objects.get(0), confidence));
    }
    if (union && objects.stream().allMatch(OWLIndividual.class::isInstance)) {
      return List.of(
          new Meant(
              FACTORY.getOWLObjectOneOf(objects.stream().map(OWLIndividual.class::cast)),
              confidence));
    }
    if (!objects.stream().allMatch(OWLClassExpression.class::isInstance)) {
      return List.of();
    }
    Stream<OWLClassExpression> types = objects.stream().map(OWLClassExpression.class::cast);
    return List.of(
        new Meant(
            union ? FACTORY.getOWLObjectUnionOf(types) : FACTORY.getOWLObjectIntersectionOf(types),
            confidence));
  }

  /** A loose name in a value's place has the grammar for it as well as its words. */
  private static double sureness(Mention mention) {
    return mention.score() <= LooseName.WHOLE ? LOOSE : mention.score();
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
