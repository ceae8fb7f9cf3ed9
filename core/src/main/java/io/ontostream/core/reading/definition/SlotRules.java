package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.LooseName;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.definition.Statement.Value;
import io.ontostream.core.text.Words;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Rules for the chunks that fill a slot. Each first closes the open statement if its slot is taken.
 */
final class SlotRules {
  private final OpenStatement open;
  private final Clause clause;
  private Chunk.@Nullable Named lastProperty;

  SlotRules(OpenStatement open) {
    this.open = open;
    this.clause = open.clause;
  }

  void subject(OWLEntity subject, boolean pronoun) {
    clause.subject = subject;
    if (clause.negated && open.current.cues.contains(Cue.BOTH) && open.current.values.isEmpty()) {
      // "Nothing is both a pump and a valve."
      clause.affirm();
      relation(Relation.DISJOINT, true);
      return;
    }
    if (!open.current.values.isEmpty()
        || (open.current.relation != null && !open.current.explicit)
        || open.separator != null
        || (!open.current.amounts.isEmpty() && open.distance > 0)) {
      if (open.separator != null) {
        clause.affirm();
      }
      open.next();
    }
    if (open.current.isBlank()) {
      open.current.describes = null;
      open.distance = 0;
      // "Every pump" is the subject; "all that it drives" is a value.
      if (!pronoun) {
        open.current.cues.remove(Cue.EVERY);
      }
    }
  }

  Statement relation(Relation relation, boolean explicit) {
    if (open.current.relation != relation || !open.current.values.isEmpty()) {
      open.next();
    }
    clause.hasVerb |= explicit;
    open.current.relation = relation;
    open.current.explicit |= explicit;
    open.filled();
    return open.current;
  }

  void property(Mention property, Chunk.Named name) {
    if (open.separator == Cue.AND && !open.current.values.isEmpty()) {
      clause.affirm();
    }

    String word = name.tokens().get(0).word();
    if (open.afterValue
        && open.current.relation != null
        && property.score() <= LooseName.WHOLE
        && !Words.looksLikeVerb(word)
        && !word.endsWith("en")) {
      // A "machine part" is no machine.
      open.current.lastValue().whole = false;
    }
    if (open.current.bound != null) {
      open.next();
    } else if (open.current.relation != null || !open.current.values.isEmpty()) {
      boolean renamed =
          open.current.hasPropertyAsValue()
              && open.separator == null
              && !open.current.hasProperty(property.entity());
      if (renamed) {
        open.describeLastValue();
      } else {
        open.leaveValues();
      }
    }
    Statement current = open.current;

    boolean exact = property.score() > LooseName.WHOLE;
    // In "has a member, by has member" the loose word was the same property, or none.
    if (current.inherits || open.separator == null) {
      current.properties.removeIf(
          earlier ->
              current.inherits || earlier.score() <= Math.min(LooseName.WHOLE, property.score()));
      current.inherits = false;
    }
    if (!current.hasProperty(property.entity())
        && (exact || open.separator != null || current.properties.isEmpty())) {
      current.properties.add(property);
    }
    clause.hasVerb = true;
    lastProperty = name;
    current.cover(name);
    open.filled();
  }

  void amount(Chunk.Amount amount) {
    Statement before = open.current;
    Interval interval = amount.interval();
    boolean only = amount.quantity().only();
    Chunk.Amount meant = amount;
    if (interval != null && isBound(interval)) {
      bound(amount, interval);
      return;
    }
    if (before.relation != null) {
      if (before.values.isEmpty() && (before.explicit || !only)) {
        return;
      }
      open.next();
    } else if (only && open.afterValue) {
      // "Sells medicine only."
      before.amounts.add(amount);
      before.cover(amount);
      return;
    } else if (!before.values.isEmpty()
        || (open.separator != null && !before.amounts.isEmpty() && !before.properties.isEmpty())) {
      if (amount.bare() && open.separator != null && !before.amounts.isEmpty()) {
        meant = alike(before.amounts.get(0), amount);
      }
      // In "one seal with a spring and one motor", the motor is not the seal's.
      Statement like =
          before.describes != null && before.amounts.isEmpty() && open.separator != null
              ? before.describes
              : before;
      open.nextLike(like);
      open.current.describes = like.describes;
    }
    open.current.amounts.add(meant);
    open.current.cover(meant);
    open.filled();
  }

  void value(Chunk.Named name) {
    Statement current = open.current;
    int distance = open.distance;
    // In "has a member that is a seal", the member was only the property.
    if (open.separator == null && !name.equals(lastProperty)) {
      current.values.removeIf(value -> value.name.equals(lastProperty));
    }
    if (!current.values.isEmpty() && open.separator != null) {
      current.cues.add(open.separator);
      // A list is no nearer to its verb than its first item is.
      distance += current.values.get(0).distance > 1 ? current.values.get(0).distance : 0;
    } else if (!current.values.isEmpty()) {
      // Of two names in a row, the second is the noun: "steel pump".
      current.lastValue().whole &= !open.afterValue;
      distance += current.lastValue().whole ? 0 : current.lastValue().distance + 1;
    }
    current.values.add(new Value(name, distance));
    current.cover(name);
    open.filled();
    open.afterValue = true;
  }

  /** A number after a data property bounds its value; a count, nearly always one, comes before. */
  private boolean isBound(Interval interval) {
    Statement current = open.current;
    return current.values.isEmpty()
        && current.properties.size() == 1
        && current.properties.get(0).entity().isOWLDataProperty()
        && (current.bound != null
            ? !interval.isPoint()
            : open.separator == null && open.distance <= 2)
        && interval.number().compareTo(BigDecimal.ONE) != 0;
  }

  private void bound(Chunk.Amount amount, Interval interval) {
    Statement current = open.current;
    Interval said = clause.negated ? interval.negated() : interval;
    current.bound = current.bound == null ? said : current.bound.completedBy(said);
    clause.negated = false;
    current.cover(amount);
    open.filled();
  }

  /** In "at least one seal and two bolts", the "at least" goes for both. */
  private static Chunk.Amount alike(Chunk.Amount first, Chunk.Amount bare) {
    boolean atLeast = first.quantity().max() == Quantity.ANY && !first.quantity().only();
    Quantity quantity =
        atLeast ? Quantity.between(bare.quantity().min(), Quantity.ANY) : bare.quantity();
    return new Chunk.Amount(
        quantity,
        first.bare() || first.quantity().min() == 0,
        bare.interval(),
        bare.start(),
        bare.end());
  }
}
