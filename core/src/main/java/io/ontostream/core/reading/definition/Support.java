package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.LooseName;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.definition.Statement.Mood;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Scores how far a text speaks of each of a term's facts, leaving their operators aside. */
final class Support {
  /** The words that speak of a fact, and how surely. */
  record Evidence(double score, String quote, Claim.Kind kind) {
    Evidence(double score, String quote) {
      this(score, quote, Claim.Kind.STATEMENT);
    }
  }

  /** The text has the fact's names, each in its place. */
  static final double STATED = 0.9;

  /** The text has a name that belongs to no other fact. */
  static final double NAMED = 0.5;

  /** The text has the words of such a name, but not together. */
  static final double ALLUDED = 0.3;

  /** The same, with the relation implied: "is a" for "is a subclass of". */
  private static final double IMPLIED = 0.85;

  private final Reading reading;
  private final List<Fact> facts;
  private final ScatteredNames allusions;

  Support(Reading reading, List<Fact> facts, Vocabulary vocabulary) {
    this.reading = reading;
    this.facts = facts;
    this.allusions = new ScatteredNames(reading, facts, vocabulary);
  }

  /** Null where the text does not speak of the fact. */
  @Nullable Evidence of(Fact fact) {
    if (fact.target().isAnonymous()) {
      return ofExpression(fact);
    }
    boolean denied = anySuch(fact, statement -> statement.negated && statement.values.isEmpty());
    Evidence stated = find(statement -> states(statement, fact) && statement.explicit, STATED);
    if (stated == null && !denied) {
      stated = find(statement -> states(statement, fact), IMPLIED);
      if (stated != null
          && fact.relation() == Relation.PARENT
          && fact.target() instanceof OWLClass) {
        return new Evidence(stated.score(), stated.quote(), Claim.Kind.GENUS);
      }
    }
    if (stated != null || denied) {
      return stated;
    }
    if (fact.relation() == Relation.PARENT && fact.target().isTopEntity()) {
      // Everything is a Thing; nobody need say so.
      return new Evidence(STATED, reading.text());
    }
    if (fact.relation().isCharacteristic()) {
      return fact.relation() == Relation.FUNCTIONAL
          ? find(
              statement -> statement.quantities().stream().anyMatch(said -> said.max() == 1), NAMED)
          : null;
    }
    return ofName(fact, (OWLEntity) fact.target());
  }

  private static boolean states(Statement statement, Fact fact) {
    boolean related =
        statement.relation == fact.relation()
            || (statement.relation == Relation.EQUIVALENT && fact.relation() == Relation.PARENT);
    return related
        && !statement.negated
        && (fact.relation().isCharacteristic() || statement.hasValue(fact.target()));
  }

  /** A name in no particular place will do, unless the text lists its like and leaves it out. */
  private @Nullable Evidence ofName(Fact fact, OWLEntity name) {
    boolean disjoint = fact.relation() == Relation.DISJOINT;
    if (disjoint && anySuch(fact, statement -> !statement.negated) && isOneOfManyUnnamed()) {
      // "Disjoint with the other valves" speaks of them all.
      return find(
          statement -> statement.relation == Relation.DISJOINT && !statement.negated, ALLUDED);
    }
    boolean end = fact.relation() == Relation.DOMAIN || fact.relation() == Relation.RANGE;
    if (end
        && reading.statements().stream()
            .anyMatch(one -> one.relation == fact.relation() && one.hasTightValue())) {
      return null;
    }
    if (anySuch(fact, this::statesSomeFact)) {
      return disjoint
          ? find(statement -> statement.negated && statement.namesInFull(name), NAMED)
          : null;
    }
    Evidence named =
        find(
            statement ->
                statement.hasProperty(name)
                    || (statement.namesInFull(name)
                        && !(statement.explicit && statesSomeFact(statement))),
            NAMED);
    boolean contrasts =
        reading.statements().stream()
            .anyMatch(statement -> statement.negated || statement.relation == Relation.DISJOINT);
    return named != null || (disjoint && !contrasts) ? named : allusion(name);
  }

  /** Whether the text spells out the fact's relation in a statement of some kind. */
  private boolean anySuch(Fact fact, Predicate<Statement> kind) {
    return reading.statements().stream()
        .anyMatch(
            statement ->
                statement.relation == fact.relation()
                    && statement.explicit
                    && kind.test(statement));
  }

  private boolean isOneOfManyUnnamed() {
    return reading.statements().stream()
            .anyMatch(one -> one.relation == Relation.DISJOINT && one.cues.contains(Cue.OTHER))
        && facts.stream()
                .filter(
                    fact ->
                        fact.relation() == Relation.DISJOINT
                            && fact.target() instanceof OWLEntity name
                            && reading.mentions(name).isEmpty())
                .count()
            > 1;
  }

  private boolean statesSomeFact(Statement statement) {
    return facts.stream().anyMatch(other -> states(statement, other));
  }

  /**
   * An expression is known by the values that no other fact has; failing those, by its property.
   */
  private @Nullable Evidence ofExpression(Fact fact) {
    List<OWLEntity> values = names(fact).stream().filter(name -> !Name.isProperty(name)).toList();
    List<OWLEntity> telling = new ArrayList<>(values);
    facts.stream()
        .filter(other -> !isVariant(other, fact))
        .forEach(other -> telling.removeAll(names(other)));
    OWLEntity property =
        fact.target() instanceof OWLRestriction restriction
            ? Restrictions.property(restriction)
            : null;
    boolean propertyNamed = property == null || !reading.mentions(property).isEmpty();
    if (!propertyNamed) {
      telling.removeAll(genera(fact));
    }
    if (telling.isEmpty()) {
      List<Evidence> shared = evidence(fact, values);
      Evidence alone =
          property == null
              ? null
              : find(statement -> statement.hasProperty(property) && !statement.guessed, NAMED);
      return !propertyNamed
          ? null
          : values.isEmpty() ? alone : shared.isEmpty() ? null : shared.get(0);
    }
    List<Evidence> found = evidence(fact, telling);
    if (!found.isEmpty() && (propertyNamed || 2 * found.size() >= telling.size())) {
      return found.get(0);
    }
    return property == null ? null : ofPropertyAlone(fact, property);
  }

  /**
   * The value may be paraphrased, if the property is named, serves no other fact and has no other
   * value.
   */
  private @Nullable Evidence ofPropertyAlone(Fact fact, OWLEntity property) {
    boolean shared =
        facts.stream()
            .anyMatch(other -> !isVariant(other, fact) && names(other).contains(property));
    return shared
        ? null
        : find(
            statement ->
                !statement.guessed
                    && statement.mood != Mood.GLOSS
                    && !statement.hasTightValue()
                    && statement.properties.stream()
                        .anyMatch(
                            named ->
                                named.entity().equals(property) && named.score() > LooseName.WHOLE),
            NAMED);
  }

  /** For each of the values that the text has, where; the surest first. */
  private List<Evidence> evidence(Fact fact, List<OWLEntity> values) {
    List<Evidence> found = new ArrayList<>();
    for (OWLEntity value : values) {
      Stream.<Supplier<@Nullable Evidence>>of(
              () ->
                  find(
                      statement -> statement.hasValue(value) && hasPropertyOf(statement, fact),
                      STATED),
              () -> find(statement -> statement.hasValue(value), NAMED),
              () -> allusion(value))
          .flatMap(search -> Stream.ofNullable(search.get()))
          .findFirst()
          .ifPresent(found::add);
    }
    found.sort(Comparator.comparingDouble(Evidence::score).reversed());
    return found;
  }

  private static boolean hasPropertyOf(Statement statement, Fact fact) {
    return statement.relation == fact.relation()
        || (!statement.guessed
            && statement.properties.stream()
                .anyMatch(named -> fact.target().containsEntityInSignature(named.entity())));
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

  /** The "data" of "has input some (data and has format some CSV)", which says little alone. */
  private static List<OWLEntity> genera(Fact fact) {
    return fact.target()
        .nestedClassExpressions()
        .filter(
            part ->
                part instanceof OWLObjectIntersectionOf all
                    && all.operands().anyMatch(OWLClassExpression::isAnonymous))
        .flatMap(part -> Restrictions.heads(part).stream())
        .toList();
  }

  static Set<OWLEntity> names(Fact fact) {
    Set<OWLEntity> names = new LinkedHashSet<>();
    fact.target().signature().forEach(names::add);
    names.removeIf(name -> name.isBuiltIn() || name.isOWLDatatype() || name.equals(fact.subject()));
    return names;
  }

  private @Nullable Evidence allusion(OWLEntity name) {
    String quote = allusions.to(name);
    return quote == null ? null : new Evidence(ALLUDED, quote);
  }

  /** The firmest statement of a kind. */
  private @Nullable Evidence find(Predicate<Statement> kind, double score) {
    Statement firmest = null;
    for (Statement statement : reading.statements()) {
      if ((firmest == null || statement.mood.compareTo(firmest.mood) < 0) && kind.test(statement)) {
        firmest = statement;
      }
    }
    return firmest == null
        ? null
        : new Evidence(score * firmest.mood.weight, reading.quote(firmest));
  }
}
