package io.ontostream.core.reading.definition;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.linking.Mention;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.definition.Statement.Mood;
import io.ontostream.core.reading.definition.Statement.Value;
import io.ontostream.core.text.Label;
import io.ontostream.core.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Finds where a text has a restriction of the term's, but with another name or other brackets. */
final class Substitutions {
  private static final double SPELT_OUT = 0.85;
  private static final double LOOK_ALIKE = 0.8;
  private static final double OTHER_VERB = 0.65;

  private final Reading reading;
  private final List<Fact> facts;
  private final Vocabulary vocabulary;

  Substitutions(Reading reading, List<Fact> facts, Vocabulary vocabulary) {
    this.reading = reading;
    this.facts = facts;
    this.vocabulary = vocabulary;
  }

  /** The value is there, right after another property, or after the one that the axiom inverts. */
  @Nullable Change ofProperty(OWLRestriction restriction) {
    OWLEntity own = Restrictions.property(restriction);
    OWLObject value = Restrictions.value(restriction);
    boolean inverted = restriction.getProperty().isAnonymous();
    for (Statement statement : plainStatements()) {
      if (statement.properties.size() == 1
          && statement.hasExactProperty()
          && statement.values.stream().anyMatch(one -> one.isTight() && one.name.names(value))) {
        OWLEntity said = statement.properties.get(0).entity();
        boolean other = inverted ? said.equals(own) : reading.mentions(own).isEmpty();
        OWLClassExpression changed =
            Quantity.of(restriction).restrict((OWLPropertyExpression) said, value);
        if (other
            && changed != null
            && !isStated(said, value)
            && !areRelated(AxiomType.SUB_OBJECT_PROPERTY, said, own)) {
          // Any verb may happen to be some property's name; the inverse is no accident.
          boolean backwards =
              inverted || areRelated(AxiomType.INVERSE_OBJECT_PROPERTIES, said, own);
          return new Change(changed, backwards ? SPELT_OUT : OTHER_VERB, reading.quote(statement));
        }
      }
    }
    return null;
  }

  /**
   * The value is not there, but a look-alike is that no axiom uses: "tidal energy" for "wave
   * energy".
   */
  @Nullable Change ofValue(OWLRestriction restriction) {
    if (!(Restrictions.value(restriction) instanceof OWLClass own)) {
      return null;
    }
    for (Statement statement : plainStatements()) {
      for (Value value : statement.values) {
        Mention said = value.name.readings().get(0);
        boolean fits =
            statement.guessed
                || !statement.hasExactProperty()
                || statement.hasProperty(Restrictions.property(restriction));
        if (fits
            && value.whole
            && said.score() > Name.SHORTENED
            && isUnused(said.entity())
            && looksLike(said.entity(), own)) {
          OWLClassExpression changed =
              Quantity.of(restriction).restrict(restriction.getProperty(), said.entity());
          if (changed != null) {
            return new Change(
                changed, LOOK_ALIKE, reading.text().substring(said.start(), said.end()));
          }
        }
      }
    }
    return null;
  }

  /** "Is part of a or b" is not "a, or part of b", which is what it parses as without brackets. */
  @Nullable Change ofBrackets(OWLObjectUnionOf union) {
    List<OWLClassExpression> anonymous =
        union.operands().filter(OWLClassExpression::isAnonymous).toList();
    if (anonymous.size() != 1
        || !(anonymous.get(0) instanceof OWLRestriction restriction)
        || !(Restrictions.value(restriction) instanceof OWLClass inside)) {
      return null;
    }
    List<OWLClassExpression> values =
        union.operands().map(one -> one.isAnonymous() ? inside : one).toList();
    OWLClassExpression changed =
        Quantity.of(restriction)
            .restrict(restriction.getProperty(), FACTORY.getOWLObjectUnionOf(values));
    for (Statement statement : reading.statements()) {
      if (changed != null
          && statement.relation == null
          && statement.cues.contains(Cue.OR)
          && values.stream().allMatch(statement::hasValue)) {
        return new Change(changed, SPELT_OUT, reading.quote(statement));
      }
    }
    return null;
  }

  /** What the defining sentence asserts of the term itself. */
  private List<Statement> plainStatements() {
    return reading.statements().stream()
        .filter(
            one ->
                one.sentence == 0
                    && one.relation == null
                    && one.describes == null
                    && one.mood == Mood.ASSERTED
                    && !one.negated)
        .toList();
  }

  private boolean isStated(OWLEntity property, OWLObject value) {
    return facts.stream()
        .anyMatch(
            fact ->
                fact.target() instanceof OWLRestriction other
                    && other.getProperty().equals(property)
                    && Restrictions.value(other).equals(value));
  }

  private boolean areRelated(AxiomType<?> how, OWLEntity one, OWLEntity other) {
    return reading.axioms().stream()
        .anyMatch(
            axiom ->
                axiom.isOfType(how)
                    && axiom.containsEntityInSignature(one)
                    && axiom.containsEntityInSignature(other));
  }

  private boolean isUnused(OWLEntity entity) {
    return facts.stream()
        .noneMatch(
            fact ->
                fact.subject().equals(entity) || fact.target().containsEntityInSignature(entity));
  }

  /** Whether a name of several words has another's noun, and is not just a part of it. */
  private boolean looksLike(OWLEntity said, OWLEntity own) {
    List<String> one = words(said);
    List<String> other = words(own);
    return Math.min(one.size(), other.size()) > 1
        && !other.containsAll(one)
        && one.get(one.size() - 1).equals(other.get(other.size() - 1));
  }

  /** The words of a label up to its noun: "feed pump" of "feed pump for boilers". */
  private List<String> words(OWLEntity entity) {
    return Label.of(vocabulary.label(entity)).tokens().stream()
        .takeWhile(Token::isContent)
        .map(Token::lemma)
        .toList();
  }
}
