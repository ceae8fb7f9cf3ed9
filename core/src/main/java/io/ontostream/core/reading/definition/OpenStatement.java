package io.ontostream.core.reading.definition;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the parser stands in a sentence: the statements so far, and the one that is being filled.
 */
final class OpenStatement {
  final Clause clause;
  final List<Statement> done = new ArrayList<>();
  Statement current = new Statement();

  /** Unread words since the last slot was filled or the last separator. */
  int distance;

  /** The "and", "or" or comma since the last slot was filled, or null. */
  @Nullable Cue separator;

  /** Whether the last chunk was a value, so that a word now may extend its noun phrase. */
  boolean afterValue;

  OpenStatement(Clause clause) {
    this.clause = clause;
  }

  /** After "has part", even the term's own name is a value. */
  boolean awaitsValue() {
    return current.values.isEmpty()
        && current.hasOwnProperty()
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

  /** The open statement, or the one before it while nothing has been put into this one. */
  Statement latest() {
    return current.isBlank() && !done.isEmpty() ? done.get(done.size() - 1) : current;
  }

  void unread() {
    distance++;
    clause.sinceNegation++;
    afterValue = false;
  }

  /** Call after each slot is filled. */
  void filled() {
    clause.stamp(current);
    current.unread += current.values.isEmpty() ? distance : 0;
    resume();
  }

  /** What follows is a new predicate after a separator, and else says more of the last value. */
  void leaveValues() {
    if (separator != null || current.relation != null) {
      next();
    } else if (!current.values.isEmpty() && !current.hasPropertyAsValue()) {
      describeLastValue();
    }
  }

  void describeLastValue() {
    Statement described = current;
    next();
    current.describes = described;
  }

  /** Opens a statement with the properties of an earlier one. */
  void nextLike(Statement earlier) {
    next();
    current.properties.addAll(earlier.properties);
    current.inherits = true;
  }

  void next() {
    if (!BackReferences.lendProperty(current, done) && !current.isBlank()) {
      // An aside in brackets restates what stands before it, and does not describe it.
      if (current.cues.contains(Cue.VIA)
          && current.describes != null
          && current.describes.properties.isEmpty()) {
        current.describes = null;
      }
      BackReferences.lendType(current, done);
      done.add(current);
    }
    boolean alternative = separator == Cue.OR || (current.isAlternative && current.isBlank());
    current.hasUnreadAlternative |= separator == Cue.OR;
    current = new Statement();
    current.isAlternative = alternative;
    resume();
  }

  void resume() {
    distance = 0;
    separator = null;
    afterValue = false;
  }
}
