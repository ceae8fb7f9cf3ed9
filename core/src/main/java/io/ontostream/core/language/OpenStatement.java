package io.ontostream.core.language;

import io.ontostream.core.language.Statement.Mood;
import io.ontostream.core.language.Statement.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** The statement that is being filled, and the rules for when it ends and the next one begins. */
final class OpenStatement {
  private final Clause clause;
  private final List<Statement> done = new ArrayList<>();
  private Statement current = new Statement();

  /** Unread words since the last slot was filled or the last separator. */
  private int distance;

  /** The "and", "or" or comma since the last slot was filled, or null. */
  private @Nullable Cue separator;

  /** Whether the last chunk was a value, so that a word now may extend its noun phrase. */
  private boolean afterValue;

  OpenStatement(Clause clause) {
    this.clause = clause;
  }

  List<Statement> finish() {
    next();
    return done;
  }

  boolean isBlank() {
    return current.isBlank();
  }

  /** After "has part", even the term's own name is a value. */
  boolean awaitsValue() {
    return current.values.isEmpty()
        && !current.properties.isEmpty()
        && !current.inherits
        && distance <= 1
        && separator == null;
  }

  boolean awaitsClass() {
    return current.relation != null
        && (current.values.isEmpty() || (separator != null && current.explicit));
  }

  /** Whether the words now are about a property's value, and not about the subject. */
  boolean isAboutValue() {
    return separator == null
        && (current.describes != null
            || (current.relation == null
                && !current.inherits
                && (!current.properties.isEmpty() || !current.values.isEmpty())));
  }

  boolean hasNamed(OWLEntity property) {
    return current.hasProperty(property) && !current.inherits && current.values.isEmpty();
  }

  boolean hasExactProperty() {
    return !current.inherits
        && current.properties.stream().anyMatch(named -> named.score() > LooseName.WHOLE);
  }

  void subject(boolean pronoun) {
    if (clause.negated && current.cues.contains(Cue.BOTH) && current.values.isEmpty()) {
      // "Nothing is both a pump and a valve."
      clause.affirm();
      relate(Relation.DISJOINT, true);
      return;
    }
    if (!current.values.isEmpty() || (current.relation != null && !current.explicit)) {
      if (separator != null) {
        clause.affirm();
      }
      next();
    }
    if (current.isBlank()) {
      current.describes = null;
      // "Every pump" is the subject; "all that it drives" is a value.
      if (!pronoun) {
        current.cues.remove(Cue.EVERY);
      }
      distance = 0;
    }
  }

  /** "Has pump as its domain" names the relation after its values. */
  boolean relateBack(Relation relation) {
    Statement last = current.describes;
    if (last == null
        || !current.cues.contains(Cue.VIA)
        || !current.isBlank()
        || distance > 1
        || !last.properties.isEmpty()) {
      return false;
    }
    last.relation = relation;
    last.explicit = true;
    next();
    return true;
  }

  /**
   * What follows is the type of the values just spoken of: "one tag, which must be a string".
   *
   * @return false where no property was spoken of
   */
  boolean typed(boolean firmly) {
    Statement last = current.isBlank() && !done.isEmpty() ? done.get(done.size() - 1) : current;
    if (last.relation != null || (last.properties.isEmpty() && last.amounts.isEmpty())) {
      return false;
    }
    if (last.values.isEmpty()) {
      done.remove(last);
      current = last;
    } else {
      next();
      current.properties.addAll(last.properties);
      current.inherits = true;
    }
    current.cues.add(firmly ? Cue.MUST : Cue.TYPED);
    distance = 0;
    separator = null;
    afterValue = false;
    return true;
  }

  Statement relate(Relation relation, boolean explicit) {
    if (current.relation != relation || !current.values.isEmpty()) {
      next();
    }
    clause.hasVerb |= explicit;
    current.relation = relation;
    current.explicit |= explicit;
    filled();
    return current;
  }

  void copula(Chunk.Signal copula, boolean relative) {
    if (separator == Cue.AND) {
      clause.affirm();
    }
    if (current.cues.contains(Cue.EVERY)
        && !current.properties.isEmpty()
        && current.amounts.isEmpty()
        && separator == null
        && typed(true)) {
      return;
    }
    boolean ofValue = relative && current.describes != null && current.describes.relation == null;
    boolean newPredicate =
        separator != null || (!current.values.isEmpty() && current.relation != null);
    if (newPredicate) {
      next();
    } else if (!current.values.isEmpty()) {
      describeLastValue();
    }
    if (current.isBlank()
        && distance == 0
        && !ofValue
        && current.describes == null
        && !current.cues.contains(Cue.EVERY)) {
      // Negation and hedges made for the subject's sake stay: "no pump is a valve".
      relate(Relation.PARENT, false).cover(copula);
    }
    clause.hasVerb = true;
    if (!current.properties.isEmpty()) {
      current.cues.add(Cue.COPULA);
    }
  }

  void property(Mention property, Chunk.Named name) {
    if (separator == Cue.AND && !current.values.isEmpty()) {
      clause.affirm();
    }
    if (current.bound != null) {
      next();
    }
    if (current.relation != null || separator != null) {
      if (current.relation != null || !current.values.isEmpty()) {
        next();
      }
    } else if (!current.values.isEmpty()) {
      describeLastValue();
    }
    boolean exact = property.score() > LooseName.WHOLE;
    if (current.inherits || (separator == null && exact)) {
      current.properties.removeIf(
          earlier -> current.inherits || earlier.score() <= LooseName.WHOLE);
      current.inherits = false;
    }
    if (!current.hasProperty(property.entity())
        && (exact || separator != null || !hasExactProperty())) {
      current.properties.add(property);
    }
    clause.hasVerb = true;
    current.cover(name);
    filled();
  }

  void amount(Chunk.Amount amount) {
    Interval interval = amount.interval();
    if (interval != null && isBound(interval)) {
      Interval said = clause.negated ? interval.negated() : interval;
      current.bound = current.bound == null ? said : current.bound.completedBy(said);
      clause.negated = false;
      current.cover(amount);
      filled();
      return;
    }
    boolean only = amount.quantity().only();
    if (current.relation != null) {
      if (current.values.isEmpty() && (current.explicit || !only)) {
        return;
      }
      next();
    } else if (only && afterValue) {
      // "sells medicine only"
      current.amounts.add(amount);
      current.cover(amount);
      return;
    } else if (!current.values.isEmpty()
        || (separator != null && !current.amounts.isEmpty() && !current.properties.isEmpty())) {
      if (amount.bare() && separator != null && !current.amounts.isEmpty()) {
        amount = alike(current.amounts.get(0), amount);
      }
      List<Mention> carried = current.properties;
      Statement described = current.describes;

      next();
      current.properties.addAll(carried);
      current.inherits = true;
      current.describes = described;
    }
    current.amounts.add(amount);
    current.cover(amount);
    filled();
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

  /**
   * A number after a data property bounds its value; a count, nearly always of one, comes before.
   */
  private boolean isBound(Interval interval) {
    return current.values.isEmpty()
        && current.properties.size() == 1
        && current.properties.get(0).entity().isOWLDataProperty()
        && (current.bound != null ? !interval.isPoint() : separator == null && distance <= 2)
        && interval.number().compareTo(BigDecimal.ONE) != 0;
  }

  void value(Chunk.Named name) {
    if (afterValue) {
      // Of two names in a row, the second is the noun: "steel pump".
      current.lastValue().whole = false;
    } else if (separator != null && !current.values.isEmpty()) {
      current.cues.add(separator);
    }
    boolean detour = !current.values.isEmpty() && !current.lastValue().whole && separator == null;
    current.values.add(new Value(name, distance + (detour ? current.lastValue().distance + 1 : 0)));
    current.cover(name);
    filled();
    afterValue = true;
  }

  void word(Chunk.Word word) {
    Token token = word.token();
    boolean verb = token.isFunctionWord() || Words.looksLikeVerb(token.word());
    if (afterValue && !verb) {
      current.lastValue().whole = false;
    }

    if (verb && (token.isFunctionWord() || !current.values.isEmpty())) {
      leaveValues();
    }
    unread();
  }

  void has() {
    if (separator == Cue.AND) {
      clause.affirm();
    }
    leaveValues();
    clause.hasVerb = true;
    current.cues.add(Cue.HAS);
    afterValue = false;
  }

  void unread() {
    distance++;
    clause.sinceNegation++;
    afterValue = false;
  }

  /** A determiner after an unread word shows that word to be a verb: "and drives a shaft". */
  void determiner(boolean afterWord) {
    if ((afterWord || afterValue)
        && (!current.values.isEmpty() || current.relation == Relation.PARENT)) {
      leaveValues();
      distance = 1;
    }
    afterValue = false;
  }

  void separator(Chunk.Signal signal) {
    if (current.describes != null && namesPropertyOf(current.describes)) {
      List<Mention> carried = current.properties;
      next();
      current.properties.addAll(carried);
      current.inherits = true;
    }
    current.hasUnreadAlternative |= signal.is(Cue.OR) && distance > 0;
    boolean betweenEnds = current.relation == Relation.DOMAIN && !current.explicit;
    if (betweenEnds && signal.is(Cue.AND)) {
      relate(Relation.RANGE, false);
      return;
    }
    separator = separator == null || !signal.is(Cue.COMMA) ? signal.cue() : separator;
    distance = 0;
    afterValue = false;
  }

  /** A preposition, a relative pronoun or a bracket ends a noun phrase. */
  void boundary(Chunk.Signal signal) {
    boolean toRange = signal.word().equals("to") || signal.word().equals("with");
    if (toRange && awaitsRange()) {
      relate(Relation.RANGE, false);
    } else if (!current.values.isEmpty()
        || (current.relation != null && (!current.explicit || distance > 0))) {
      leaveValues();
      distance = signal.is(Cue.RELATIVE) ? 0 : 1;
    } else if (distance > 0) {
      distance++;
    }
    if (signal.is(Cue.VIA) || signal.is(Cue.OPEN)) {
      current.cues.add(Cue.VIA);
    }
    afterValue = false;
  }

  void note(Chunk.Signal signal) {
    if (!current.values.isEmpty()
        && (signal.is(Cue.MUST) || separator == null || signal.is(Cue.EVERY))) {
      leaveValues();
    }
    if (signal.is(Cue.MUST)) {
      clause.hedged = false;
    } else if (signal.is(Cue.EVERY) && separator != null) {
      clause.affirm();
    }
    if (!signal.is(Cue.MUST)) {
      current.cues.add(signal.cue());
    }
    afterValue = false;
  }

  void negate(Chunk.Signal signal) {
    if (!current.values.isEmpty() || signal.is(Cue.CONTRAST)) {
      leaveValues();
    }
    clause.negated = true;
    clause.sinceNegation = signal.is(Cue.CONTRAST) ? Clause.REACH + 1 : 0;
    current.negation = signal.start();

    clause.stamp(current);
    current.cover(signal);
  }

  void hedge() {
    if (!current.values.isEmpty()) {
      leaveValues();
    }
    clause.hedged = true;
    clause.stamp(current);
  }

  void gloss() {
    restart();
    clause.mood = Mood.GLOSS;
  }

  void restart() {
    next();
    clause.affirm();
  }

  private boolean awaitsRange() {
    Statement last =
        current.relation == null && !done.isEmpty() ? done.get(done.size() - 1) : current;
    return last.relation == Relation.DOMAIN && !last.explicit;
  }

  /** What follows is a new predicate after a separator, and else says more of the last value. */
  private void leaveValues() {
    if (separator != null || current.relation != null) {
      next();
    } else if (!current.values.isEmpty()) {
      describeLastValue();
    }
  }

  private void describeLastValue() {
    Statement described = current;
    next();
    current.describes = described;
  }

  private void filled() {
    clause.stamp(current);
    current.unread += current.values.isEmpty() ? distance : 0;
    distance = 0;
    separator = null;
    afterValue = false;
  }

  private void next() {
    Statement described = current.describes;
    if (described != null && namesPropertyOf(described)) {
      lendProperties(described);
    } else if (!current.isBlank()) {
      lendType();
      done.add(current);
    }
    boolean or = separator == Cue.OR || (current.isAlternative && current.isBlank());
    current.hasUnreadAlternative |= separator == Cue.OR;
    current = new Statement();
    current.isAlternative = or;
    distance = 0;
    separator = null;
    afterValue = false;
  }

  private boolean namesPropertyOf(Statement described) {
    return current.values.isEmpty()
        && current.amounts.isEmpty()
        && !current.properties.isEmpty()
        && !current.inherits
        && (current.cues.contains(Cue.VIA)
            ? hasExactProperty() || described.properties.isEmpty()
            : described.properties.isEmpty() && current.unread == 0);
  }

  /** In "one seal and one motor, via has part", the property is that of the whole list. */
  private void lendProperties(Statement described) {
    described.end = current.end;
    for (int i = done.indexOf(described); i >= 0; i--) {
      Statement item = done.get(i);
      item.properties.clear();
      item.properties.addAll(current.properties);
      item.closeUp();
      if (!item.inherits || (i > 0 && done.get(i - 1).cues.contains(Cue.VIA))) {
        break;
      }
    }
    described.cues.add(Cue.VIA);
  }

  /** In "one tag and one code, which must be strings", the type is that of the whole list. */
  private void lendType() {
    for (int i = done.size() - 1; i >= 0 && current.cues.contains(Cue.MUST); i--) {
      Statement item = done.get(i);
      if (!item.values.isEmpty() || item.amounts.isEmpty()) {
        break;
      }
      item.values.addAll(current.values);
      item.cues.add(Cue.MUST);
    }
  }
}
