package io.ontostream.core.reading.definition;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import io.ontostream.core.linking.LooseName;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.definition.Statement.Value;
import io.ontostream.core.text.Label;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLRestriction;

/**
 * Fills the slots that a text leaves to its reader: an unnamed property, or the "these" of "only
 * these".
 */
final class Ellipses {
  private static final double SPLIT_NAME = 0.9;

  /** How far before a statement the "has" or "is" of its property may stand, in characters. */
  private static final int REACH = 12;

  private final Reading reading;
  private final Vocabulary vocabulary;
  private final List<OWLRestriction> restrictions;

  private Ellipses(Reading reading, Vocabulary vocabulary, List<Fact> facts) {
    this.reading = reading;
    this.vocabulary = vocabulary;
    this.restrictions = facts.stream().flatMap(fact -> Restrictions.within(fact.target())).toList();
  }

  static void fill(Reading reading, Vocabulary vocabulary, List<Fact> facts) {
    Ellipses ellipses = new Ellipses(reading, vocabulary, facts);
    Statement previous = null;
    for (Statement statement : reading.statements()) {
      if (statement.relation == null) {
        statement.properties.replaceAll(property -> ellipses.rejoined(property, statement));
        ellipses.guessProperty(statement);

      } else if (previous != null && isEmptyDomainBefore(previous, statement)) {
        previous.values.addAll(statement.values);
      }
      previous = statement;
    }
    ellipses.shareAlongLists();
    reading.statements().forEach(ellipses::fillClosure);
  }

  /** "Its domain and range are both pumps." */
  private static boolean isEmptyDomainBefore(Statement domain, Statement range) {
    return domain.relation == Relation.DOMAIN
        && range.relation == Relation.RANGE
        && domain.explicit
        && domain.values.isEmpty()
        && domain.sentence == range.sentence
        && domain.negated == range.negated;
  }

  /** A name is no less sure for being split: "has a seal as a part", "is driven only by". */
  private Mention rejoined(Mention property, Statement statement) {
    if (property.score() < LooseName.WHOLE || property.score() > Name.SHORTENED) {
      return property;
    }
    String text = reading.text();
    String around = text.substring(Math.max(0, statement.start - REACH), statement.end);
    List<String> name = Label.of(vocabulary.label(property.entity())).lemmas();
    // The other words of "role of" or "driven by" come after the key word, or they are another's.
    boolean whole =
        lemmas(around).containsAll(name)
            && lemmas(text.substring(property.start(), Math.max(property.end(), statement.end)))
                .contains(name.get(name.size() - 1));
    return whole
        ? new Mention(property.entity(), property.start(), property.end(), SPLIT_NAME)
        : property;
  }

  /**
   * In "is topped with a, b and c", the property that the axioms use for a and b is meant for c as
   * well. Failing that, "an operator role" points to "has role".
   */
  private void guessProperty(Statement statement) {
    if (!statement.properties.isEmpty() || statement.values.isEmpty()) {
      return;
    }
    Set<OWLEntity> properties =
        restrictions.stream()
            .filter(
                one ->
                    Restrictions.heads(Restrictions.value(one)).stream()
                        .anyMatch(statement::hasValue))
            .map(Restrictions::property)
            .collect(toImmutableSet());
    if (properties.isEmpty()
        && (statement.cues.contains(Cue.HAS) || !statement.amounts.isEmpty())) {
      properties =
          vocabulary.entities().stream()
              .filter(entity -> Name.isProperty(entity) && isNamedAfter(entity, statement))
              .collect(toImmutableSet());
    }
    if (properties.size() == 1) {
      statement.properties.add(
          new Mention(
              properties.iterator().next(), statement.start, statement.end, LooseName.WHOLE));
      statement.guessed = true;
      statement.closeUp();
    }
  }

  /** The items of "two saddles and at least one bell" have one property, whichever gave it away. */
  private void shareAlongLists() {
    List<Statement> statements = reading.statements();
    for (int i = 1; i < statements.size(); i++) {
      if (statements.get(i).inherits) {
        share(statements.get(i - 1), statements.get(i));
      }
    }
    for (int i = statements.size() - 1; i > 0; i--) {
      if (statements.get(i).inherits) {
        share(statements.get(i), statements.get(i - 1));
      }
    }
  }

  private static void share(Statement from, Statement to) {
    if (from.guessed && to.relation == null && to.properties.isEmpty()) {
      to.properties.addAll(from.properties);
      to.guessed = true;
      to.closeUp();
    }
  }

  private boolean isNamedAfter(OWLEntity property, Statement statement) {
    Value value = statement.lastValue();
    List<String> subject =
        statement.subject == null
            ? List.of()
            : Label.of(vocabulary.label(statement.subject)).lemmas();
    List<String> name = Label.of(vocabulary.label(property)).lemmas();
    List<String> noun = Label.of(vocabulary.label(value.name.readings().get(0).entity())).lemmas();
    return name.size() == 2
        && name.get(0).equals("has")
        && noun.contains(name.get(1))
        && !subject.contains(name.get(1));
  }

  /** "Has a seal and a motor, and nothing else" closes over what came before. */
  private void fillClosure(Statement closure) {
    if (closure.relation != null
        || !closure.values.isEmpty()
        || !closure.quantities().contains(Quantity.ONLY)
        || (closure.unread > 1 && !closure.hasOwnProperty())) {
      return;
    }
    List<Statement> earlier =
        reading.statements().subList(0, reading.statements().indexOf(closure)).stream()
            .filter(
                one ->
                    one.relation == null
                        && !one.negated
                        && one.mood == Statement.Mood.ASSERTED
                        && !one.values.isEmpty()
                        && !one.properties.isEmpty())
            .toList();
    if (closure.properties.isEmpty() && !earlier.isEmpty()) {
      closure.properties.addAll(earlier.get(earlier.size() - 1).properties);
    }
    for (Statement one : earlier) {
      if (closure.properties.stream().anyMatch(property -> one.hasProperty(property.entity()))) {
        closure.values.addAll(one.values);
        closure.describes = null;
        closure.subject = one.subject;
      }
    }
  }

  private static List<String> lemmas(String text) {
    return Tokenizer.tokens(text).stream().map(Token::lemma).toList();
  }
}
