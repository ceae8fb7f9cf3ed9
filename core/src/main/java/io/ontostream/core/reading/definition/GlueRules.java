package io.ontostream.core.reading.definition;

import io.ontostream.core.reading.definition.Statement.Mood;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.stream.Stream;

/** Rules for the words between slots: they end noun phrases and predicates, and set the mood. */
final class GlueRules {
  private final OpenStatement open;
  private final Clause clause;
  private final SlotRules slots;

  GlueRules(OpenStatement open, SlotRules slots) {
    this.open = open;
    this.clause = open.clause;
    this.slots = slots;
  }

  /** "Is" gives the subject a parent, unless it speaks of a property's value. */
  void copula(Chunk.Signal copula) {
    Statement before = open.current;
    // "All its parts are seals."
    if (before.cues.contains(Cue.EVERY)
        && !before.properties.isEmpty()
        && before.amounts.isEmpty()
        && open.separator == null
        && BackReferences.type(open, Cue.MUST)) {
      return;
    }
    if (open.separator != null || !before.values.isEmpty()) {
      predicate();
    }
    Statement current = open.current;
    if (current.isBlank()
        && open.distance == 0
        && current.describes == null
        && !current.cues.contains(Cue.EVERY)) {
      slots.relation(Relation.PARENT, false).cover(copula);
    } else if (!current.properties.isEmpty()) {
      current.cues.add(Cue.COPULA);
      // In "a sweetness level that is dry", the "is" ties the value to the property.
      open.distance = open.distance <= 2 ? 0 : open.distance;
    }
    clause.hasVerb = true;
  }

  void has() {
    predicate();
    clause.hasVerb = true;
    open.current.cues.add(Cue.HAS);
    open.afterValue = false;
  }

  /** A verb after "and" or a comma is out of the reach of an earlier "not" or "may". */
  void predicate() {
    if (open.separator != null && open.separator != Cue.OR) {
      clause.affirm();
    }
    open.leaveValues();
  }

  /** An unread noun extends a name; a participle, an adverb or a pronoun starts something new. */
  void word(Token token) {
    boolean verb = Words.looksLikeVerb(token.word()) && token.joint() == Token.Joint.NONE;
    if (token.isFunctionWord() || (verb && !open.current.values.isEmpty())) {
      open.leaveValues();
    } else if (open.afterValue) {
      open.current.lastValue().whole = false;
    }
    open.unread();
  }

  /** A determiner after an unread word shows that word to be a verb: "and drives a shaft". */
  void determiner(Chunk.Signal signal, boolean afterWord) {
    Statement current = open.current;
    if (open.separator != null && signal.word().equals("its")) {
      predicate();
    } else if ((afterWord || open.afterValue)
        && (!current.values.isEmpty() || current.relation == Relation.PARENT)) {
      if (afterWord && !current.values.isEmpty() && open.separator == null && open.distance == 1) {
        current.lastValue().whole = true;
      }
      open.leaveValues();
      open.distance = 1;
    }
    open.afterValue = false;
  }

  void separator(Chunk.Signal signal) {
    if (BackReferences.isLateProperty(open.current)) {
      open.nextLike(open.current);
    }
    open.current.hasUnreadAlternative |= signal.is(Cue.OR) && open.distance > 0;
    if (signal.is(Cue.AND) && awaitsRange()) {
      slots.relation(Relation.RANGE, false);
      return;
    }
    Cue separator = open.separator == null || !signal.is(Cue.COMMA) ? signal.cue() : open.separator;
    open.resume();
    open.separator = separator;
  }

  /** A preposition, a relative pronoun or a bracket ends a noun phrase. */
  void boundary(Chunk.Signal signal) {
    Statement current = open.current;
    if ((signal.word().equals("to") || signal.word().equals("with")) && awaitsRange()) {
      if (signal.word().equals("with")) {
        // "Links a pump with a seal" does not say which way the property runs.
        open.latest().mood = Mood.GLOSS;
        clause.mood = Mood.GLOSS;
      }
      slots.relation(Relation.RANGE, false);
    } else if (!current.values.isEmpty()
        || (current.relation != null && (!current.explicit || open.distance > 0))) {
      open.leaveValues();
      open.distance = signal.is(Cue.RELATIVE) ? 0 : 1;
    } else if (open.distance > 0) {
      open.distance++;
    }
    if (signal.is(Cue.VIA) || signal.is(Cue.OPEN)) {
      open.current.cues.add(Cue.VIA);
    }
    open.afterValue = false;
  }

  void namely(Chunk.Signal signal) {
    Statement latest = open.latest();
    boolean unlisted =
        Stream.concat(open.done.stream(), Stream.of(open.current))
            .anyMatch(
                one ->
                    one.relation == Relation.DISJOINT
                        && !one.negated
                        && (!one.hasTightValue() || one.cues.contains(Cue.OTHER)));
    if (unlisted && clause.mood == Mood.ASSERTED) {
      open.current.values.clear();
      slots.relation(Relation.DISJOINT, true).cover(signal);
    } else if (signal.word().equals("such")) {
      hedge();
    } else if (latest.relation == null
        && !latest.properties.isEmpty()
        && !latest.values.isEmpty()
        && !latest.hasPropertyAsValue()) {
      open.nextLike(latest);
    } else if (open.current.values.isEmpty() || open.current.hasPropertyAsValue()) {
      open.resume();
    } else {
      open.next();
    }
  }

  void must() {
    if (!open.current.values.isEmpty()) {
      predicate();
    }
    clause.hedged = false;
    open.afterValue = false;
  }

  /** Notes a word such as "both" or "either" on the statement that it introduces. */
  void note(Cue cue) {
    if (open.separator == null ? !open.current.values.isEmpty() : cue == Cue.EVERY) {
      open.leaveValues();
    }
    open.current.cues.add(cue);
    open.afterValue = false;
  }

  void negate(Chunk.Signal signal) {
    Statement before = open.current;
    if (open.separator != null
        && before.relation == null
        && !before.values.isEmpty()
        && !signal.is(Cue.CONTRAST)) {
      // "Has no seal and no gasket."
      open.nextLike(before);
    } else if (!before.values.isEmpty() || open.separator != null || signal.is(Cue.CONTRAST)) {
      open.leaveValues();
    }
    clause.negated = true;
    clause.sinceNegation = signal.is(Cue.CONTRAST) ? Clause.REACH + 1 : 0;
    clause.stamp(open.current);
    open.current.negation = signal.start();
    open.current.cover(signal);
  }

  void hedge() {
    if (!open.current.values.isEmpty()
        || (open.separator != null && !open.current.hasOwnProperty())) {
      predicate();
    }
    clause.hedged = true;
    clause.stamp(open.current);
  }

  void restart() {
    open.next();
    clause.affirm();
  }

  void gloss() {
    restart();
    clause.mood = Mood.GLOSS;
  }

  /** After "relates a pump" or "between a pump", the other end is still to come. */
  private boolean awaitsRange() {
    Statement last = open.latest();
    return last.relation == Relation.DOMAIN && !last.explicit;
  }
}
