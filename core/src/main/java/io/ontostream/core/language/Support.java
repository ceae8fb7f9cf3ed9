package io.ontostream.core.language;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import io.ontostream.core.ontology.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Scores how far a text speaks of each of a term's facts, leaving their operators aside. */
final class Support {
  /** The words that speak of a fact, and how surely. */
  record Evidence(double score, String quote) {}

  static final double STATED = 0.9;
  static final double NAMED = 0.5;
  static final double ALLUDED = 0.3;

  private static final double MOST = 0.6;

  private final Reading reading;
  private final List<Fact> facts;
  private final Vocabulary vocabulary;

  Support(Reading reading, List<Fact> facts, Vocabulary vocabulary) {
    this.reading = reading;
    this.facts = facts;
    this.vocabulary = vocabulary;
  }

  /** Null where the text does not speak of the fact. */
  @Nullable Evidence of(Fact fact) {
    for (Statement statement : reading.statements()) {
      if (states(statement, fact)) {
        return new Evidence(statement.mood.weight * STATED, reading.quote(statement));
      }
    }
    if (fact.relation().isCharacteristic()) {
      return fact.relation() == Relation.FUNCTIONAL ? atMostOne() : null;
    }
    if (fact.target() instanceof OWLEntity name) {
      return isPassedOver(fact) ? null : unclaimedMention(fact, name);
    }
    return ofExpression(fact);
  }

  private static boolean states(Statement statement, Fact fact) {
    boolean related =
        statement.relation == fact.relation()
            || (statement.relation == Relation.EQUIVALENT && fact.relation() == Relation.PARENT);
    return related
        && !statement.negated
        && (fact.relation().isCharacteristic() || statement.hasValue(fact.target()));
  }

  /** A text that lists the parents, or says that there is no range, has left this one out. */
  private boolean isPassedOver(Fact fact) {
    return fact.relation() != Relation.DISJOINT
        && reading.statements().stream()
            .filter(statement -> statement.relation == fact.relation() && statement.explicit)
            .anyMatch(
                statement ->
                    statement.negated ? statement.values.isEmpty() : statesAnother(statement));
  }

  private @Nullable Evidence atMostOne() {
    return reading.statements().stream()
        .filter(
            statement -> statement.quantities().stream().anyMatch(quantity -> quantity.max() == 1))
        .findFirst()
        .map(statement -> new Evidence(NAMED, reading.quote(statement)))
        .orElse(null);
  }

  private boolean statesAnother(Statement statement) {
    return facts.stream().anyMatch(other -> states(statement, other));
  }

  /** A mention that serves no other fact: the domain's name does not state the range as well. */
  private @Nullable Evidence unclaimedMention(Fact fact, OWLEntity name) {
    for (Statement statement : reading.statements()) {
      boolean otherEnd =
          fact.relation() != Relation.PARENT
              && statement.relation != null
              && statement.explicit
              && !statement.negated
              && statesAnother(statement);
      boolean named =
          statement.values.stream()
              .anyMatch(
                  value ->
                      value.name.readings().stream()
                          .anyMatch(
                              mention ->
                                  mention.entity().equals(name)
                                      && mention.score() >= LooseName.WHOLE));
      if ((named && !otherEnd) || statement.hasProperty(name)) {
        return new Evidence(NAMED, reading.quote(statement));
      }
    }
    return reading.mentions(name).stream().allMatch(mention -> mention.score() < LooseName.WHOLE)
        ? allusion(fact.subject(), name)
        : null;
  }

  /** An expression is known by the names that no other fact has; failing those, by all of them. */
  private @Nullable Evidence ofExpression(Fact fact) {
    Set<OWLEntity> names = names(fact);
    List<OWLEntity> telling = new ArrayList<>(names);
    facts.stream()
        .filter(other -> !isVariant(other, fact))
        .forEach(other -> telling.removeAll(names(other)));
    Evidence best = best(fact, telling);
    if (best != null || telling.stream().anyMatch(name -> !Name.isProperty(name))) {
      return best;
    }
    List<OWLEntity> values = names.stream().filter(name -> !Name.isProperty(name)).toList();
    boolean propertyNamed =
        !(fact.target() instanceof OWLRestriction restriction)
            || !reading.mentions(Restrictions.property(restriction)).isEmpty();
    return propertyNamed ? best(fact, values.isEmpty() ? List.copyOf(names) : values) : null;
  }

  /** Restrictions on one property with different quantities are told apart by those. */
  private static boolean isVariant(Fact one, Fact other) {
    return one.equals(other)
        || (one.target() instanceof OWLRestriction first
            && other.target() instanceof OWLRestriction second
            && first.getProperty().equals(second.getProperty())
            && !Quantity.of(first).equals(Quantity.of(second))
            && (names(one).containsAll(names(other)) || names(other).containsAll(names(one))));
  }

  private @Nullable Evidence best(Fact fact, List<OWLEntity> names) {
    return names.stream()
        .flatMap(name -> Stream.ofNullable(mention(fact, name)))
        .max(Comparator.comparingDouble(Evidence::score))
        .orElse(null);
  }

  private static Set<OWLEntity> names(Fact fact) {
    return fact.target()
        .signature()
        .filter(name -> !name.isBuiltIn() && !name.isOWLDatatype() && !name.equals(fact.subject()))
        .collect(toImmutableSet());
  }

  private @Nullable Evidence mention(Fact fact, OWLEntity name) {
    Evidence best = null;
    for (Statement statement : reading.statements()) {
      boolean named =
          statement.hasValue(name)
              || (statement.hasProperty(name) && !namesAnotherValue(statement, fact));
      if (named) {
        boolean both =
            statement.values.stream()
                    .anyMatch(
                        value ->
                            value.name.reading(fact.target()::containsEntityInSignature) != null)
                && statement.properties.stream()
                    .anyMatch(
                        property -> fact.target().containsEntityInSignature(property.entity()));
        double score = both ? STATED * statement.mood.weight : NAMED * statement.mood.weight;
        if (best == null || score > best.score) {
          best = new Evidence(score, reading.quote(statement));
        }
      }
    }
    return best != null || Name.isProperty(name) ? best : allusion(fact.subject(), name);
  }

  /** "Has a motor" does not speak of "has part some seal", though the property is the same. */
  private static boolean namesAnotherValue(Statement statement, Fact fact) {
    return statement.hasTightValue()
        && statement.values.stream()
            .noneMatch(
                value -> value.name.reading(fact.target()::containsEntityInSignature) != null)
        && Restrictions.within(fact.target())
            .noneMatch(restriction -> Restrictions.value(restriction).isTopEntity());
  }

  /** Most of the words that set a name apart from the term's other names, anywhere in the text. */
  private @Nullable Evidence allusion(OWLEntity subject, OWLEntity name) {
    Set<String> common = new HashSet<>();
    Stream.concat(Stream.of(subject), facts.stream().flatMap(fact -> names(fact).stream()))
        .filter(other -> !other.equals(name))
        .forEach(
            other -> common.addAll(LooseName.stems(Tokenizer.tokens(vocabulary.label(other)))));
    List<Token> tokens = Tokenizer.tokens(reading.text());
    List<String> stems = LooseName.stems(tokens);
    for (LooseName loose : LooseName.all(name, vocabulary)) {
      LooseName telling = loose.without(common);
      if (telling != null && telling.shareAmong(tokens, stems) > MOST) {
        return new Evidence(ALLUDED, reading.text());
      }
    }
    return null;
  }
}
