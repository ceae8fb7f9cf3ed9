package io.ontostream.core.language;

import io.ontostream.core.language.Sentences.Sentence;
import io.ontostream.core.language.Statement.Mood;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * The grammar. It walks one sentence from left to right and drops each chunk into a slot of the
 * open statement. A chunk whose slot is taken opens the next statement. Words that it does not know
 * never stop it: they add to a value's distance, and so lower the confidence of what is read.
 */
final class StatementParser {
  private final @Nullable OWLEntity term;
  private final Set<OWLEntity> expected;
  private final Clause clause;
  private final OpenStatement open;
  private @Nullable Chunk previous;

  /** After "these", a name stands for values that were listed before. */
  private boolean pointsBack;

  /**
   * Whether the last words were the subject or a separator, so that a verb now is the subject's.
   */
  private boolean subjectEnd = true;

  private StatementParser(
      @Nullable OWLEntity term, Set<OWLEntity> expected, int index, boolean aside) {
    this.term = term;
    this.expected = expected;
    this.clause = new Clause(index, aside ? Mood.GLOSS : Mood.ASSERTED);
    this.open = new OpenStatement(clause);
    if (term != null && index == 0) {
      // A definition may leave its term out: "A machine that moves fluids."
      clause.subject = term;
      open.relate(Relation.PARENT, false);
    }
  }

  /**
   * @param term what the text defines, or null where each sentence names its own subject
   */
  static List<Statement> parse(
      List<Chunk> chunks, @Nullable OWLEntity term, Set<OWLEntity> expected) {
    List<Statement> statements = new ArrayList<>();
    List<Sentence> sentences = Sentences.of(chunks);
    for (int i = 0; i < sentences.size(); i++) {
      StatementParser parser = new StatementParser(term, expected, i, sentences.get(i).aside());
      sentences.get(i).chunks().forEach(parser::take);
      statements.addAll(parser.open.finish());
    }
    return statements;
  }

  private void take(Chunk chunk) {
    boolean ofSubject = subjectEnd;
    if (!chunk.is(Cue.MUST) && !chunk.is(Cue.FILLER) && !chunk.is(Cue.NOT)) {
      subjectEnd = chunk.is(Cue.AND) || chunk.is(Cue.COMMA) || chunk.is(Cue.BUT);
    }
    if (chunk.is(Cue.FILLER) && after(Cue.AND)) {
      subjectEnd = false;
    }
    if (chunk.is(Cue.COPULA) && after(Cue.MUST) && !ofSubject && open.typed(true)) {
      previous = chunk;
      return;
    }
    if (chunk instanceof Chunk.Named name) {
      name(name);
    } else if (chunk instanceof Chunk.Amount amount) {
      if (!(pointsBack && amount.bare())) {
        open.amount(amount);
      }
    } else if (chunk instanceof Chunk.Signal signal) {
      signal(signal);
    } else if (chunk instanceof Chunk.Word word) {
      open.word(word);
    }
    pointsBack = chunk instanceof Chunk.Signal signal && signal.word().equals("these");
    if (!chunk.is(Cue.FILLER) && !chunk.is(Cue.DETERMINER)) {
      previous = chunk;
    }
  }

  private void name(Chunk.Named name) {
    if (term != null
        && name.readings().get(0).entity().equals(term)
        && !open.awaitsValue()
        && !(open.awaitsClass() && previous != null && hasNamesake(name))) {
      subject(term, false);
      return;
    }
    Mention property = name.reading(Name::isProperty);
    if (pointsBack && property == null) {
      return;
    }
    Mention other = name.reading(entity -> !Name.isProperty(entity));
    if (clause.subject == null && !clause.hasVerb && open.isBlank() && term == null) {
      subject(name.readings().get(0).entity(), false);
    } else if (property == null
        || clause.isAboutProperty()
        || (other != null && prefers(other, property))) {
      open.value(name);
    } else if (open.awaitsClass() && property.score() <= LooseName.WHOLE && !after(Cue.COPULA)) {
      open.unread();
    } else {
      open.property(property, name);
      // In "has two trays", one word names both "has tray" and "tray".
      if (other != null
          && property.score() <= LooseName.WHOLE
          && expected.contains(other.entity())) {
        open.value(name);
      }
    }
  }

  private boolean hasNamesake(Chunk.Named name) {
    return name.readings().stream()
        .anyMatch(reading -> !reading.entity().equals(term) && reading.score() > Name.SHORTENED);
  }

  /** Whether words that name both a class and a property mean the class here. */
  private boolean prefers(Mention type, Mention property) {
    return open.awaitsClass()
        || open.hasNamed(property.entity())
        || (type.score() > property.score()
            && (open.hasExactProperty() || !expected.contains(property.entity())));
  }

  private void subject(OWLEntity subject, boolean pronoun) {
    clause.subject = subject;
    open.subject(pronoun);
    subjectEnd = true;
  }

  private void signal(Chunk.Signal signal) {
    switch (signal.cue()) {
      case SELF -> {
        if (term != null) {
          subject(term, Words.isA("pronoun", signal.word()));
        }
      }
      case COPULA -> open.copula(signal, after(Cue.RELATIVE));
      case PARENT -> {
        if (!open.isAboutValue() || clause.isAboutProperty()) {
          relation(signal);
        }
      }
      case DISJOINT, EQUIVALENT -> relation(signal);
      case DOMAIN,
          RANGE,
          INVERSE,
          TRANSITIVE,
          SYMMETRIC,
          ASYMMETRIC,
          REFLEXIVE,
          IRREFLEXIVE,
          FUNCTIONAL,
          INVERSE_FUNCTIONAL -> {
        if (clause.isAboutProperty() || (term != null && Name.isProperty(term))) {
          relation(signal);
        } else {
          open.unread();
        }
      }
      case RELATES -> {
        if (clause.isAboutProperty()) {
          open.relate(Relation.DOMAIN, false).cover(signal);
        } else {
          open.unread();
        }
      }
      case NOT, CONTRAST -> open.negate(signal);
      case TYPED -> open.typed(!signal.word().equals("of"));
      case UNION -> {
        if (!open.isAboutValue() && !clause.isAboutProperty()) {
          open.relate(Relation.EQUIVALENT, true).cover(signal);
        }
        open.note(new Chunk.Signal(Cue.EITHER, signal.word(), signal.start(), signal.end()));
      }
      case HAS -> open.has();
      case HEDGE -> open.hedge();
      case GLOSS -> open.gloss();
      case BUT -> open.restart();
      case AND, OR, COMMA -> open.separator(signal);
      case PREPOSITION, VIA, RELATIVE, OPEN, CLOSE -> open.boundary(signal);
      case DETERMINER -> open.determiner(previous instanceof Chunk.Word);
      case MUST, EVERY, BOTH, EITHER, EXCEPT -> open.note(signal);
      case FILLER, STOP -> {}
    }
  }

  private void relation(Chunk.Signal signal) {
    if (clause.subject == null) {
      clause.subject = term;
    }
    Relation relation = Relation.valueOf(signal.cue().name());
    if (!open.relateBack(relation)) {
      open.relate(relation, true).cover(signal);
    }
  }

  private boolean after(Cue cue) {
    return previous != null && previous.is(cue);
  }
}
