package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.Name;
import io.ontostream.core.reading.definition.Statement.Mood;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * What the words so far have settled for the rest of a clause. Each statement is stamped with it.
 */
final class Clause {
  /** How many unread words a "not" is trusted to reach over. */
  static final int REACH = 1;

  private final int sentence;
  @Nullable OWLEntity subject;
  boolean hasVerb;
  boolean negated;
  boolean hedged;

  /** Unread words since a "not". After a few, nobody knows what it denies. */
  int sinceNegation;

  Mood mood;

  Clause(int sentence, Mood mood) {
    this.sentence = sentence;
    this.mood = mood;
  }

  boolean isAboutProperty() {
    return subject != null && Name.isProperty(subject);
  }

  /** A new predicate starts, which an earlier "not" or "may" does not reach. */
  void affirm() {
    negated = false;
    hedged = false;
  }

  void stamp(Statement statement) {
    statement.subject = subject;
    statement.sentence = sentence;
    statement.unhedged = mood;
    statement.negated = negated;
    statement.mood = negated && sinceNegation > REACH ? Mood.UNCLEAR : hedged ? Mood.HEDGED : mood;
  }
}
