package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.LooseName;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.linking.Name;
import io.ontostream.core.reading.definition.Asides.Sentence;
import io.ontostream.core.reading.definition.Statement.Mood;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * The grammar. It walks one sentence from left to right and hands each chunk to its rule, in {@link
 * SlotRules} or {@link GlueRules}. Words that it does not know never stop it: they add to a value's
 * distance, and so lower the confidence of what is read.
 */
final class StatementParser {
  private final @Nullable OWLEntity term;
  private final Set<OWLEntity> expected;
  private final Clause clause;
  private final OpenStatement open;
  private final SlotRules slots;
  private final GlueRules glue;

  /** The last chunk that was no determiner or filler. */
  private @Nullable Chunk previous;

  /** The last chunk's word, if that was a cue. */
  private String lastCueWord = "";

  /** Whether a verb now is the subject's, since it follows the subject or a separator. */
  private boolean atPredicate = true;

  private StatementParser(
      @Nullable OWLEntity term, Set<OWLEntity> expected, int index, boolean aside) {
    this.term = term;
    this.expected = expected;
    this.clause = new Clause(index, aside ? Mood.GLOSS : Mood.ASSERTED);
    this.open = new OpenStatement(clause);
    this.slots = new SlotRules(open);
    this.glue = new GlueRules(open, slots);
    if (term != null && index == 0) {
      // A definition may leave its term out: "A machine that moves fluids."
      clause.subject = term;
      slots.relation(Relation.PARENT, false);
    }
  }

  /**
   * The statements of a text.
   *
   * @param term what the text defines, or null where each sentence names its own subject
   */
  static List<Statement> parse(
      List<Chunk> chunks, @Nullable OWLEntity term, Set<OWLEntity> expected) {
    List<Statement> statements = new ArrayList<>();
    List<Sentence> sentences = Asides.of(chunks);
    for (int i = 0; i < sentences.size(); i++) {
      StatementParser parser = new StatementParser(term, expected, i, sentences.get(i).aside());
      sentences.get(i).chunks().forEach(parser::take);
      parser.open.next();
      statements.addAll(parser.open.done);
    }
    return statements;
  }

  private void take(Chunk chunk) {
    boolean ofSubject = atPredicate;
    if (!chunk.is(Cue.MUST) && !chunk.is(Cue.NOT) && (!chunk.is(Cue.FILLER) || after(Cue.AND))) {
      atPredicate = chunk.is(Cue.AND) || chunk.is(Cue.COMMA) || chunk.is(Cue.BUT);
    }
    if (term != null && standsForTerm(chunk)) {
      subject(term, chunk instanceof Chunk.Signal signal && signal.is(Cue.DETERMINER));
    } else if (chunk instanceof Chunk.Named name) {
      name(name);
    } else if (chunk instanceof Chunk.Amount amount
        && !(amount.bare() && lastCueWord.equals("these"))) {
      slots.amount(amount);
    } else if (chunk instanceof Chunk.Signal signal) {
      // In "one tag, which must be a string" it is the tag that must be.
      if (!(signal.is(Cue.COPULA)
          && after(Cue.MUST)
          && !ofSubject
          && BackReferences.type(open, Cue.MUST))) {
        signal(signal);
      }
    } else if (chunk instanceof Chunk.Word word) {
      glue.word(word.token());
    }
    lastCueWord = chunk instanceof Chunk.Signal signal ? signal.word() : "";
    if (!chunk.is(Cue.FILLER) && !chunk.is(Cue.DETERMINER)) {
      previous = chunk;
    }
  }

  /**
   * A later sentence may call the term "each instance", "members", "each one" or "such machines".
   */
  private boolean standsForTerm(Chunk chunk) {
    if (clause.subject != null || clause.hasVerb || !open.current.isBlank() || open.distance > 0) {
      return false;
    }
    return chunk instanceof Chunk.Signal signal
        ? Words.isA("stand-in", Words.lemma(signal.word()))
        : Words.isA("demonstrative", lastCueWord)
            || (chunk instanceof Chunk.Amount amount && amount.bare() && after(Cue.EVERY))
            || (chunk instanceof Chunk.Word word
                && (after(Cue.EVERY) || Words.isA("stand-in", word.token().lemma())));
  }

  private void name(Chunk.Named name) {
    if (open.separator != null
        && previous instanceof Chunk.Word verb
        && verb.token().word().endsWith("s")) {
      // In "and heats water", the name is no further item of a list.
      open.next();
      open.unread();
    }
    OWLEntity likeliest = name.readings().get(0).entity();
    boolean isSubject =
        term == null
            ? clause.subject == null && !clause.hasVerb && open.current.isBlank()
            : likeliest.equals(term)
                && !open.awaitsValue()
                && !(open.awaitsClass() && previous != null && hasNamesake(name));
    Mention property = name.reading(Name::isProperty);
    Mention other = name.reading(entity -> !Name.isProperty(entity));
    if (isSubject) {
      subject(likeliest, false);
    } else if (property == null
        || clause.isAboutProperty()
        || (other != null && prefers(other, property))) {
      // In "only these types", the name stands for values that were listed before.
      if (!lastCueWord.equals("these")) {
        slots.value(name);
      }
    } else if (property.score() > LooseName.WHOLE) {
      slots.property(property, name);
    } else if (open.awaitsClass() && !after(Cue.COPULA) && !after(Cue.NOT)) {
      open.unread();
    } else {
      slots.property(property, name);
      // In "has two trays", one word names both "has tray" and "tray".
      if (other != null) {
        slots.value(name);
      }
    }
  }

  private boolean hasNamesake(Chunk.Named name) {
    return name.readings().stream()
        .anyMatch(reading -> !reading.entity().equals(term) && reading.score() > Name.SHORTENED);
  }

  /** Whether words that name both a class and a property mean the class here. */
  private boolean prefers(Mention type, Mention property) {
    Statement current = open.current;
    boolean announced =
        !current.hasOwnProperty()
            && (current.cues.contains(Cue.HAS) || !current.amounts.isEmpty())
            && current.values.isEmpty();
    return open.awaitsClass()
        || (current.hasOwnProperty()
            && current.hasProperty(property.entity())
            && current.values.isEmpty())
        || (type.score() > property.score()
            && (current.hasExactProperty()
                || !(announced || expected.contains(property.entity()))));
  }

  private void subject(OWLEntity subject, boolean pronoun) {
    slots.subject(subject, pronoun);
    atPredicate = true;
  }

  private void signal(Chunk.Signal signal) {
    switch (signal.cue()) {
      case SELF -> {
        if (term != null) {
          subject(term, Words.isA("pronoun", signal.word()));
        }
      }
      case PARENT -> {
        if (!open.isAboutValue() || clause.isAboutProperty()) {
          relation(signal);
        }
      }
      case DISJOINT, EQUIVALENT -> relation(signal);
      case UNION -> {
        if (!open.isAboutValue() && !clause.isAboutProperty()) {
          slots.relation(Relation.EQUIVALENT, true).cover(signal);
        }
        glue.note(Cue.EITHER);
      }
      case DOMAIN,
          RANGE,
          RELATES,
          INVERSE,
          TRANSITIVE,
          SYMMETRIC,
          ASYMMETRIC,
          REFLEXIVE,
          IRREFLEXIVE,
          FUNCTIONAL,
          INVERSE_FUNCTIONAL ->
          ofProperty(signal);
      case COPULA -> glue.copula(signal);
      case HAS -> glue.has();
      case TYPED -> BackReferences.type(open, signal.word().equals("of") ? Cue.TYPED : Cue.MUST);
      case NOT, CONTRAST -> glue.negate(signal);
      case OTHER -> open.current.cues.add(Cue.OTHER);
      case NAMELY -> glue.namely(signal);
      case HEDGE -> glue.hedge();
      case MUST -> glue.must();
      case GLOSS -> glue.gloss();
      case BUT -> glue.restart();
      case AND, OR, COMMA -> glue.separator(signal);
      case PREPOSITION, VIA, RELATIVE, OPEN, CLOSE -> glue.boundary(signal);
      case DETERMINER -> glue.determiner(signal, previous instanceof Chunk.Word);
      case EVERY, BOTH, EITHER, EXCEPT -> glue.note(signal.cue());
      case FILLER -> {
        // "Every instance" is the subject, and says nothing of all its values.
        if (open.current.properties.isEmpty()
            && Words.isA("stand-in", Words.lemma(signal.word()))) {
          open.current.cues.remove(Cue.EVERY);
        }
      }
      case STOP -> {}
    }
  }

  /** Of a class, "range" and "functional" are just words. */
  private void ofProperty(Chunk.Signal signal) {
    if (!clause.isAboutProperty() && (term == null || !Name.isProperty(term))) {
      open.unread();
    } else if (signal.is(Cue.RELATES)) {
      slots.relation(Relation.DOMAIN, false).cover(signal);
    } else {
      relation(signal);
    }
  }

  private void relation(Chunk.Signal signal) {
    if (clause.subject == null) {
      clause.subject = term;
    }
    if (Words.isA("auxiliary", signal.word()) && open.separator != null) {
      glue.predicate();
    }
    Relation relation = Relation.valueOf(signal.cue().name());
    if (!BackReferences.relate(open, relation)) {
      slots.relation(relation, true).cover(signal);
    }
  }

  private boolean after(Cue cue) {
    return previous != null && previous.is(cue);
  }
}
