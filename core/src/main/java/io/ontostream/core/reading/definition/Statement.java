package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.LooseName;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.Quantity;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;

/**
 * One thing that a sentence says, as slots that the parser fills: "has | at least one | seal or
 * gasket". Any slot may stay empty.
 */
final class Statement {
  static final Quantity NOT_ONLY = new Quantity(1, Quantity.ANY, true);

  /** How firmly it is said. Only what is asserted can contradict an axiom or call for a new one. */
  enum Mood {
    ASSERTED(1),
    GLOSS(0.6),
    HEDGED(0.4),
    /** Under a "not" or an "unlike" whose reach is not known. */
    UNCLEAR(0.3);

    final double weight;

    Mood(double weight) {
      this.weight = weight;
    }
  }

  /** A name in the place of a value, a parent, a domain or the like. */
  static final class Value {
    final Chunk.Named name;

    /** How many unread words stand before it: "a large red pump" has two. */
    int distance;

    /** False where it is only the start of something else: the "pump" of "pump housing". */
    boolean whole = true;

    Value(Chunk.Named name, int distance) {
      this.name = name;
      this.distance = distance;
    }

    boolean isTight() {
      return distance == 0 && whole;
    }
  }

  /** What it is about, or null where the sentence has not said. */
  @Nullable OWLEntity subject;

  /** Null for a restriction, and for names that nothing governs. */
  @Nullable Relation relation;

  /** Whether the relation is spelt out ("subclass of", "domain"), and not implied ("is a"). */
  boolean explicit;

  /** The statement whose last value this one describes: "a seal | that has a spring". */
  @Nullable Statement describes;

  final List<Mention> properties = new ArrayList<>();
  final List<Chunk.Amount> amounts = new ArrayList<>();
  final List<Value> values = new ArrayList<>();

  /** The joining words among and before the values: AND, OR, EITHER, VIA and the like. */
  final Set<Cue> cues = EnumSet.noneOf(Cue.class);

  /** How many unread words stand before and among its property and amounts. */
  int unread;

  /** Whether its properties are carried over: "has a seal | and two motors". */
  boolean inherits;

  /** Whether its property comes from the axioms, and not from the words. */
  boolean guessed;

  /** Whether an "or" joins it to the statement before: "has a seal | or is welded". */
  boolean isAlternative;

  /** Whether an "or" offers something that is not among its values. */
  boolean hasUnreadAlternative;

  /** The limits on a data property's value: "an age of | at least 18". */
  @Nullable Interval bound;

  Mood mood = Mood.ASSERTED;

  /** Its mood if a "may" or "can" turns out to be no hedge. */
  Mood unhedged = Mood.ASSERTED;

  boolean negated;

  /** Where its own "not" starts, if it has one. */
  int negation;

  int sentence;
  int start = -1;
  int end;

  void cover(Chunk chunk) {
    start = start < 0 ? chunk.start() : start;
    end = chunk.end();
  }

  /** The words before the first value turned out to be its verb, so they are unread no more. */
  void closeUp() {
    int verb = values.isEmpty() ? 0 : values.get(0).distance;
    values.forEach(value -> value.distance = Math.max(0, value.distance - verb));
  }

  Value lastValue() {
    return values.get(values.size() - 1);
  }

  /** Whether it gives a parent by "is a", or by opening the definition. */
  boolean givesGenus() {
    return relation == Relation.PARENT && !explicit && !negated;
  }

  boolean isBlank() {
    return relation == null
        && amounts.isEmpty()
        && values.isEmpty()
        && (properties.isEmpty() || inherits);
  }

  /** Whether it names a property, and does not just carry one over. */
  boolean hasOwnProperty() {
    return !properties.isEmpty() && !inherits;
  }

  boolean hasExactProperty() {
    return !inherits && properties.stream().anyMatch(named -> named.score() > LooseName.WHOLE);
  }

  /** Whether its one value is the very word that names its property: "has two trays". */
  boolean hasPropertyAsValue() {
    return values.size() == 1
        && !guessed
        && properties.stream().anyMatch(property -> property.start() == values.get(0).name.start());
  }

  boolean hasProperty(OWLObject property) {
    return properties.stream().anyMatch(mention -> mention.entity().equals(property));
  }

  /** Whether a name follows its property directly and in full. */
  boolean hasTightValue() {
    return values.stream()
        .anyMatch(value -> value.isTight() && value.name.reading(OWLEntity::isBuiltIn) == null);
  }

  /** Whether a value is the entity's whole name, and not just a word of it. */
  boolean namesInFull(OWLEntity entity) {
    return values.stream()
        .flatMap(value -> value.name.readings().stream())
        .anyMatch(mention -> mention.entity().equals(entity) && mention.score() >= LooseName.WHOLE);
  }

  boolean hasValue(OWLObject entity) {
    return values.stream().anyMatch(value -> value.name.names(entity));
  }

  /** Whether the "not" is the value's alone: "has a part that is not a seal". */
  boolean deniesValue() {
    return negated
        && cues.contains(Cue.COPULA)
        && !amounts.isEmpty()
        && amounts.get(0).start() < negation;
  }

  /** The quantities that it spells out, with a negation worked in. */
  List<Quantity> quantities() {
    if (!negated || deniesValue()) {
      return amounts.stream().map(Chunk.Amount::quantity).toList();
    }
    if (cues.contains(Cue.EXCEPT)) {
      return List.of(Quantity.ONLY);
    }
    return amounts.isEmpty()
        ? List.of(Quantity.NONE)
        : amounts.stream()
            .flatMap(
                amount ->
                    Stream.ofNullable(
                        amount.quantity().only() ? NOT_ONLY : amount.quantity().negated()))
            .toList();
  }

  /** "May have only" and "can have at most" are no hedges: they set a limit. */
  double weight(Quantity quantity) {
    return mood == Mood.HEDGED && quantity.min() == 0 ? unhedged.weight : mood.weight;
  }
}
